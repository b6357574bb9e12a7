//! The tutorial prints what it says, in both its languages.

use std::collections::BTreeSet;
use std::fs::{self, File};

use crate::support::{Finished, Sandbox, repository};

const PROBLEMS: [&str; 4] = [
    "classic_traversals",
    "classic_dfs",
    "boj_1182",
    "classic_queens",
];
/// The solution that the page quotes and edits.
const EDITED: &str = "problems/boj_1182.rs";

fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

/// Each block of code, as its language and its text.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.map(|it| it.split_once('\n').unwrap()).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = u64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != ',');
    words.filter_map(|word| word.replace(',', "").parse().ok())
}

/// Runs `cargo bonsai …`, after any `echo … |`.
fn run(sandbox: &Sandbox, line: &str) -> Finished {
    let (feed, arguments) = line.split_once("cargo bonsai ").unwrap();
    sandbox.write("fed", feed.trim_start_matches("echo ").replace(" | ", "\n"));
    let input = File::open(sandbox.path("fed")).unwrap();
    sandbox.run_with(arguments, |command| command.stdin(input))
}

#[test]
fn each_command_prints_the_excerpt_below_it() {
    let sandbox = Sandbox::with_crates();
    for id in PROBLEMS {
        let cases = ["problem.toml", "sample1.in", "sample1.out"];
        let cases = cases.map(|name| format!("testcases/{id}/{name}"));
        for path in cases.into_iter().chain([format!("problems/{id}.rs")]) {
            sandbox.write(&path, read(&path));
        }
    }
    let (page, source) = (read("docs/guide/tutorial.md"), read(EDITED));
    let (mut command, mut printed, mut excerpts) = ("", String::new(), 0);
    for (language, text) in blocks(&page) {
        match language {
            "sh" => {
                command = text.trim();
                printed = run(&sandbox, command).status(0).stdout;
            }
            // A lone line is the edit that the reader makes; a longer block is a quotation.
            "rust" if text.lines().count() == 1 => {
                let old = source.lines().find(|line| line.contains("let promising"));
                sandbox.write(EDITED, source.replace(old.unwrap(), text));
            }
            "rust" => assert!(text.lines().all(|line| source.contains(line)), "{text}"),
            // Its times, and how many probes fit into them, depend on the machine.
            _ if command.contains("estimate") => {
                let nodes = |text: &str| numbers(text.split_once("about").unwrap().1).next();
                let ratio = nodes(&printed).unwrap() as f64 / nodes(text).unwrap() as f64;
                assert!((0.9..1.1).contains(&ratio), "{printed}");
            }
            _ => {
                let mut rest = printed.lines();
                for line in text.lines().filter(|line| !line.is_empty()) {
                    assert!(rest.any(|it| it == line), "{command}: {line}\n{printed}");
                }
                excerpts += 1;
            }
        }
    }
    assert!(excerpts >= 5, "{excerpts}");
}

#[test]
fn the_korean_twin_has_the_same_blocks_and_figures() {
    let [english, korean] = ["md", "ko.md"].map(|end| read(&format!("docs/guide/tutorial.{end}")));
    assert_eq!(blocks(&english), blocks(&korean));
    // Those of the prose between each two blocks.
    let figures = |page: &str| -> Vec<BTreeSet<u64>> {
        let prose = page.split("```").step_by(2);
        prose.map(|text| numbers(text).collect()).collect()
    };
    assert_eq!(figures(&english), figures(&korean));
}
