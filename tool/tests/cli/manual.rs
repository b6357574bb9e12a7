//! The manual: its links lead somewhere, here and in a new workspace, and its guide stays short.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Sandbox, repository};

const GUIDE_WORDS: usize = 6000;

/// The Markdown files in a folder and below it.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(pages(&path));
        } else if path.extension() == Some("md".as_ref()) {
            found.push(path);
        }
    }
    found
}

/// A page without its blocks of code.
fn prose(page: &Path) -> String {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).collect()
}

/// The anchor of each heading, as GitHub spells it.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches('#').trim().to_lowercase();
        title
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    let prose = prose(page);
    let headings = prose.lines().filter(|line| line.starts_with('#'));
    headings.map(anchor).collect()
}

/// A page's relative links and pictures, each as the file that it means and its anchor, if any.
fn links(page: &Path) -> Vec<(PathBuf, String)> {
    let outside_code: String = prose(page).split('`').step_by(2).collect();
    let rests = outside_code.split("](").skip(1);
    rests
        .map(|rest| rest.split(')').next().unwrap())
        .filter(|link| !link.contains("://"))
        .map(|link| match link.split_once('#').unwrap_or((link, "")) {
            ("", anchor) => (page.to_owned(), anchor.to_owned()),
            (path, anchor) => (page.parent().unwrap().join(path), anchor.to_owned()),
        })
        .collect()
}

fn dead_links(root: &Path) -> Vec<String> {
    let mut dead = Vec::new();
    for page in [vec![root.join("README.md")], pages(&root.join("docs"))].concat() {
        for (file, anchor) in links(&page) {
            if !(file.exists() && (anchor.is_empty() || anchors(&file).contains(&anchor))) {
                let [from, to] = [&page, &file].map(|it| it.strip_prefix(root).unwrap().display());
                dead.push(format!("{from} -> {to}#{anchor}"));
            }
        }
    }
    dead
}

#[test]
fn a_missing_file_or_heading_is_a_dead_link_but_code_is_no_link() {
    let readme = "# Top\n[a](docs/a.md#new-and-run) [b](#top) [c](https://example.com) `f[0](x)`\n\
                  ```\n# Comment\nf[0](x)\n```\n[d](docs/b.md) [`e`](docs/a.md#run) [f](#comment)";
    let sandbox = Sandbox::without_workspace()
        .file("README.md", readme)
        .file("docs/a.md", "## `new`, and `run`\n![g](a.svg)");
    assert_eq!(
        dead_links(&sandbox.path("")).join(", ").replace('\\', "/"),
        "README.md -> docs/b.md#, README.md -> docs/a.md#run, README.md -> README.md#comment, \
         docs/a.md -> docs/a.svg#"
    );
}

#[test]
fn every_link_resolves_in_the_checkout() {
    assert_eq!(dead_links(repository()), [""; 0]);
}

#[test]
fn every_link_resolves_in_a_new_workspace_which_has_no_pages_for_contributors() {
    let sandbox = Sandbox::without_workspace();
    sandbox.run("init .").status(0);
    assert_eq!(dead_links(&sandbox.path("")), [""; 0]);
    assert!(sandbox.path("docs/guide/contest.md").is_file());
    assert!(!sandbox.path("docs/development").exists());
}

#[test]
fn the_readme_lists_every_page() {
    let listed = links(&repository().join("README.md"));
    let mut unlisted = pages(&repository().join("docs"));
    unlisted.retain(|page| !listed.iter().any(|(file, _)| file == page));
    assert!(unlisted.is_empty(), "{unlisted:?}");
}

#[test]
fn the_guide_is_short() {
    let count = |page: &PathBuf| fs::read_to_string(page).unwrap().split_whitespace().count();
    let mut guide = pages(&repository().join("docs/guide"));
    // A reader needs a page in one language only.
    guide.retain(|page| !page.to_string_lossy().ends_with(".ko.md"));
    let words: usize = guide.iter().map(count).sum();
    assert!((1..GUIDE_WORDS).contains(&words), "{words} words");
}
