//! Editing the lists of solutions and attempts in a `Cargo.toml` as text, so that every other byte stays.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Context, Result, bail};
use toml_edit::{Document, Item, Table};

use super::{conflict, id};
use crate::base::files::newline_of;
use crate::base::names::natural_key;

/// Starts each line of a table that the user added to, while its file is away.
const SHELVED: &str = "# (no such file) ";

/// The files of one folder, as targets of one kind.
#[derive(Clone, Copy)]
pub struct List {
    kind: &'static str,
    folder: &'static str,
}

pub const SOLUTIONS: List = List {
    kind: "bin",
    folder: "problems/",
};
/// rust-analyzer checks every kind of target, but `cargo build` and `cargo test` leave benchmarks out.
pub const ATTEMPTS: List = List {
    kind: "bench",
    folder: "practice/",
};

/// One target's table.
struct Target<'a> {
    name: &'a str,
    path: &'a str,
    /// From the start of the header's line to the end of the last key's.
    lines: Range<usize>,
    /// Whether it holds only what we would write again.
    is_plain: bool,
}

impl<'a> Target<'a> {
    fn new(table: &'a Table, text: &str, list: List) -> Self {
        let string = |key| table.get(key).and_then(Item::as_str).unwrap_or_default();
        let header = table.span().expect("a parsed table has a span");
        let last = table
            .iter()
            .filter_map(|(_, item)| item.span())
            .fold(header.end, |end, span| end.max(span.end));
        let start = text[..header.start].trim_end_matches([' ', '\t']).len();
        let end = text[last..]
            .find('\n')
            .map_or(text.len(), |newline| last + newline + 1);
        let path = string("path");
        let (name, path) = (string("name"), path.strip_prefix("./").unwrap_or(path));
        Self {
            name,
            path,
            is_plain: table.len() == 2
                && path
                    .strip_prefix(list.folder)
                    .is_some_and(|it| target_name(it) == name)
                && !text[start..end].contains('#'),
            lines: start..end,
        }
    }
}

/// The name of the target for a file, by its path from the list's folder.
pub fn target_name(file: &str) -> String {
    id::binary(&id::of_path(file))
}

/// `text` without the tables of solutions that are just as we write them, and the files of those.
pub fn apart(text: &str) -> (String, Vec<&str>) {
    let (mut rest, mut files, mut copied) = (String::new(), Vec::new(), 0);
    let newline = newline_of(text);
    let head = format!("[[bin]]{newline}name = \"");
    let middle = format!("\"{newline}path = \"{}", SOLUTIONS.folder);
    let tail = format!("\"{newline}");
    let quoted = |text: &str| memchr::memchr(b'"', text.as_bytes());
    let table = |at: usize| {
        let after = text[at..].strip_prefix(&*head)?;
        let (name, after) = after.split_at(quoted(after)?);
        let after = after.strip_prefix(&*middle)?;
        let (file, after) = after.split_at(quoted(after)?);
        let after = after.strip_prefix(&*tail)?;
        let after = after.strip_prefix(newline).unwrap_or(after);
        let is_whole = matches!(after.as_bytes(), [] | [b'[', ..]);
        (is_whole && target_name(file) == name).then_some((file, text.len() - after.len()))
    };
    let mut at = 0;
    while at < text.len() {
        if let Some((file, end)) = table(at) {
            rest += &text[copied..at];
            files.push(file);
            (copied, at) = (end, end);
        } else {
            at += text[at..].find('\n').map_or(text.len(), |end| end + 1);
        }
    }
    (rest + &text[copied..], files)
}

/// `text` with a table for each of `files`, and none for a file in the list's folder that is gone,
/// or is one of the `modules`. Both are given from that folder.
///
/// `files` come in the natural order of their ids, and new tables are placed to keep that order.
pub fn with_targets(
    text: &str,
    list: List,
    files: &[&str],
    modules: &[&str],
    exists: impl Fn(&str) -> bool,
) -> Result<String> {
    let List { kind, folder } = list;
    let is_ours = |bin: &Target| bin.path.starts_with(folder);
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(error) => match conflict::settled(text)? {
            settled if settled == text => bail!(error),
            settled => return with_targets(&settled, list, files, modules, exists),
        },
    };
    let bins: Vec<Target> = match document.get(kind) {
        None => Vec::new(),
        Some(item) => {
            let tables = item
                .as_array_of_tables()
                .with_context(|| format!("write `{kind}` as `[[{kind}]]` tables, or remove it"))?;
            tables
                .iter()
                .map(|table| Target::new(table, text, list))
                .collect()
        }
    };
    let is_back = |path: &str| exists(path) && bins.iter().all(|bin| bin.path != path);
    if let Some(restored) = unshelved(text, list, is_back) {
        return with_targets(&restored, list, files, modules, exists);
    }
    let is_module = |bin: &Target| bin.is_plain && modules.contains(&&bin.path[folder.len()..]);
    let (kept, gone): (Vec<&Target>, Vec<&Target>) = bins
        .iter()
        .partition(|bin| !is_ours(bin) || exists(bin.path) && !is_module(bin));
    let listed: HashSet<_> = kept.iter().map(|bin| (bin.name, bin.path)).collect();
    let newline = newline_of(text);

    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for bin in gone {
        if !bin.is_plain {
            let lines = text[bin.lines.clone()].split_inclusive('\n');
            let shelved = lines.flat_map(|line| [SHELVED, line]).collect();
            edits.push((bin.lines.clone(), shelved));
            continue;
        }
        let before = &text[..bin.lines.start];
        let blank_line = before
            .strip_suffix(newline)
            .filter(|rest| rest.ends_with('\n'));
        edits.push((
            blank_line.unwrap_or(before).len()..bin.lines.end,
            String::new(),
        ));
    }
    for file in files {
        let (id, path) = (&*target_name(file), format!("{folder}{file}"));
        if listed.contains(&(id, path.as_str())) {
            continue;
        }
        if kept.iter().any(|bin| bin.name == id) {
            bail!("another [[{kind}]] is already named `{id}`; remove it, or rename {path}");
        }
        let table =
            format!("[[{kind}]]\nname = \"{id}\"\npath = \"{path}\"\n").replace('\n', newline);
        let mut solutions = kept.iter().filter(|bin| is_ours(bin));
        let previous = solutions
            .clone()
            .rfind(|bin| natural_key(bin.name) < natural_key(id));
        let (at, insertion) = match (previous, solutions.next()) {
            (Some(previous), _) => (previous.lines.end, format!("{newline}{table}")),
            (None, Some(first)) => (first.lines.start, format!("{table}{newline}")),
            (None, None) => (text.len(), format!("{newline}{table}")),
        };
        edits.push((at..at, insertion));
    }

    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut edited = String::new();
    let mut copied = 0;
    for (range, insertion) in edits {
        edited += &text[copied..range.start];
        if range.start == text.len() && !edited.ends_with('\n') {
            edited += newline;
        }
        edited += &insertion;
        copied = range.end;
    }
    Ok(edited + &text[copied..])
}

/// `text` with the first shelved table whose file `is_back` in use again, if there is one.
fn unshelved(text: &str, list: List, is_back: impl Fn(&str) -> bool) -> Option<String> {
    let header = format!("{SHELVED}[[{}]]", list.kind);
    text.match_indices(&header).find_map(|(start, _)| {
        let (mut table, mut end) = (String::new(), start);
        for line in text[start..].split_inclusive('\n') {
            match line.strip_prefix(SHELVED) {
                Some(code) if end == start || !line.starts_with(&header) => table += code,
                _ => break,
            }
            end += line.len();
        }
        let document = Document::parse(&table).ok()?;
        let bin = Target::new(
            document.get(list.kind)?.as_array_of_tables()?.get(0)?,
            &table,
            list,
        );
        is_back(bin.path).then(|| [&text[..start], &table, &text[end..]].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "[package]\nname   = 'algo'  # mine\n";

    fn sync(text: &str, ids: &[&str]) -> String {
        let files = Vec::from_iter(ids.iter().map(|id| format!("{id}.rs")));
        let files = Vec::from_iter(files.iter().map(String::as_str));
        with_targets(text, SOLUTIONS, &files, &[], |path| {
            ids.iter().any(|id| path == format!("problems/{id}.rs"))
        })
        .unwrap()
    }

    fn manifest(ids: &[&str]) -> String {
        let table = |id| format!("\n[[bin]]\nname = \"{id}\"\npath = \"problems/{id}.rs\"\n");
        HEAD.to_owned() + &ids.iter().map(table).collect::<String>()
    }

    #[test]
    fn any_list_becomes_any_other_in_order_and_in_the_files_own_style() {
        let subset = |bits: usize| -> Vec<&str> {
            let all = ["a2", "a10", "b", "c"].into_iter().enumerate();
            all.filter(|(i, _)| bits >> i & 1 == 1)
                .map(|(_, id)| id)
                .collect()
        };
        let windows = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for (from, to) in (0..256).map(|pair| (subset(pair / 16), subset(pair % 16))) {
            assert_eq!(sync(&manifest(&from), &to), manifest(&to));
            assert_eq!(sync(&windows(manifest(&from)), &to), windows(manifest(&to)));
            assert_eq!(
                sync(manifest(&from).trim_end(), &to).trim_end(),
                manifest(&to).trim_end()
            );
        }
    }

    #[test]
    fn what_the_user_added_to_a_table_comes_back_with_its_file() {
        for added in [
            "test = false\n",
            "required-features = [\n\n  'x',\n] # why\n",
        ] {
            let unix = manifest(&["a", "b", "c"]).replace("b.rs\"\n", &format!("b.rs\"\n{added}"));
            for text in [unix.replace('\n', "\r\n"), unix] {
                let away = sync(&text, &["a", "c"]);
                let bins = &Document::parse(&away).unwrap()["bin"];
                assert_eq!(bins.as_array_of_tables().unwrap().len(), 2);
                assert_eq!(sync(&away, &["a", "c"]), away);
                assert_eq!(sync(&away, &["a", "b", "c"]), text);
            }
        }
    }

    #[test]
    fn a_merge_conflict_is_settled_in_the_list_and_named_elsewhere() {
        let keys = |id| format!("name = \"{id}\"\npath = \"problems/{id}.rs\"\n");
        let (a, b, c) = (manifest(&["a"]), keys("b"), keys("c"));
        for conflict in [
            format!("{a}\n[[bin]]\n<<<<<<< HEAD\n{c}=======\n{b}>>>>>>> other\n"),
            format!(
                "{a}<<<<<<< HEAD\n\n[[bin]]\n{b}||||||| base\n=======\n\n[[bin]]\n{c}>>>>>>> other\n"
            ),
        ] {
            let (all, windows) = (["a", "b", "c"], |text: &str| text.replace('\n', "\r\n"));
            assert_eq!(sync(&conflict, &all), manifest(&all));
            assert_eq!(sync(&windows(&conflict), &all), windows(&manifest(&all)));
        }
        for theirs in [
            &format!("{b}test = false\n>>>>>>> other\n"),
            "name = \"x\"\n>>>>>>> other\n",
            &b,
        ] {
            let conflict = format!("{HEAD}[[bin]]\n<<<<<<< HEAD\n{c}=======\n{theirs}");
            let error = with_targets(&conflict, SOLUTIONS, &[], &[], |_| true)
                .unwrap_err()
                .to_string();
            assert!(
                error.starts_with("line 4 starts a Git merge conflict"),
                "{error}"
            );
        }
    }

    #[test]
    fn only_whole_tables_of_ours_are_set_apart() {
        let table =
            |name, file| format!("[[bin]]\nname = \"{name}\"\npath = \"problems/{file}\"\n\n");
        let ours = table("cf_4_a", "cf/4/a.rs") + &table("b--slow", "b.slow.rs");
        let theirs = table("x", "c.rs") + &table("d", "d.rs") + "test = false\n# [[bin]]\n";
        for newline in ["\n", "\r\n"] {
            let text = format!("{HEAD}{ours}{theirs}{}", table("e", "e.rs")).replace('\n', newline);
            let rest = format!("{HEAD}{theirs}").replace('\n', newline);
            assert_eq!(apart(&text), (rest, vec!["cf/4/a.rs", "b.slow.rs", "e.rs"]));
        }
    }

    #[test]
    fn the_users_own_binaries_and_comments_stay() {
        let rest = "\n# my tool\n[[bin]]\nname='x'\npath='x.rs'\n\n[dependencies]\n";
        assert_eq!(sync(&(manifest(&["a"]) + rest), &[]), manifest(&[]) + rest);
    }
}
