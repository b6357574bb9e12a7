//! Pairing files whose names differ by a word: `in1.txt` with `out1.txt`, `a.in.1` with `a.out.1`.
//!
//! Notes and scratch files have such words too, so a file counts only where some pair has its style.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Case;
use crate::base::files;

const INPUT_WORDS: &[&str] = &["in", "inp", "input"];
/// The best first, since `out` may be what a program printed.
const OUTPUT_WORDS: &[&str] = &["ans", "answer", "expected", "sol", "ok", "output", "out"];
const SEPARATORS: [char; 4] = ['.', '_', '-', ' '];

/// The files that are one case but for their word.
#[derive(Default)]
struct Kin {
    /// Places in the list of cases.
    unanswered: Vec<usize>,
    /// Each with its name less the word, and its whole name.
    inputs: Vec<(PathBuf, String, String)>,
    /// Each with its word's place in [`OUTPUT_WORDS`], and whether it is a stray in any event.
    outputs: Vec<(usize, PathBuf, bool)>,
}

impl Kin {
    fn is_pair(&self) -> bool {
        self.unanswered.len() + self.inputs.len() > 0 && !self.outputs.is_empty()
    }
}

/// Completes and adds to `cases`, from the outputs that are left and the files of no known layout.
///
/// Both come with their names, groups included. Returns the outputs that still have no input.
pub fn pair(
    cases: &mut Vec<Case>,
    outputs: Vec<(String, PathBuf)>,
    unknown: Vec<(String, PathBuf)>,
) -> Result<Vec<PathBuf>> {
    let mut all: BTreeMap<String, Kin> = BTreeMap::new();
    for (place, case) in cases.iter().enumerate() {
        if case.expected.is_none() {
            let rest = without(&case.name, INPUT_WORDS).map_or(case.name.clone(), |it| it.1);
            let kin = all.entry(rest.to_lowercase()).or_default();
            kin.unanswered.push(place);
        }
    }
    for (name, path) in outputs {
        let (rank, rest) = without(&name, OUTPUT_WORDS).unwrap_or((OUTPUT_WORDS.len(), name));
        let kin = all.entry(rest.to_lowercase()).or_default();
        kin.outputs.push((rank, path, true));
    }
    for (name, path) in unknown {
        let Some(name) = as_case_name(&name) else {
            continue;
        };
        // Inputs come first, since a task may be called `sol`, as in `sol.in.1`.
        if let Some((_, rest)) = without(name, INPUT_WORDS) {
            let kin = all.entry(rest.to_lowercase()).or_default();
            kin.inputs.push((path, rest, name.to_owned()));
        } else if let Some((rank, rest)) = without(name, OUTPUT_WORDS) {
            let kin = all.entry(rest.to_lowercase()).or_default();
            kin.outputs.push((rank, path, false));
        }
    }

    let style = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let pairs = all.iter().filter(|(_, kin)| kin.is_pair());
    let styles: HashSet<String> = pairs.map(|(name, _)| style(name)).collect();
    let mut taken: HashSet<String> = cases.iter().map(|case| case.name.to_lowercase()).collect();
    let mut strays = Vec::new();
    for (key, mut kin) in all {
        let counts = styles.contains(&style(&key));
        kin.inputs.sort();
        kin.outputs.sort();
        if let ([(first, ..), (second, name, _), ..], true) = (&kin.inputs[..], counts) {
            bail!(
                "{} and {} both belong to the case `{name}`; rename or remove one",
                first.display(),
                second.display()
            );
        }
        // Where two are as good as each other, neither is known to be the answer.
        let is_clear = !matches!(&kin.outputs[..], [a, b, ..] if a.0 == b.0);
        let best = (kin.outputs.first()).filter(|_| is_clear);
        let expected = best.map(|(_, path, _)| path.clone());
        let is_used = match (kin.inputs.pop().filter(|_| counts), &kin.unanswered[..]) {
            (Some((input, short, whole)), _) => {
                let name = if taken.insert(key) { short } else { whole };
                cases.push(Case {
                    name,
                    input,
                    expected,
                });
                is_clear
            }
            (None, &[place]) if best.is_some_and(|(_, path, _)| is_for(&cases[place], path)) => {
                cases[place].expected = expected;
                is_clear
            }
            (None, _) => false,
        };
        let left = kin.outputs.into_iter().skip(usize::from(is_used));
        let left = left.filter(|&(.., is_stray)| is_stray || counts && !is_used);
        strays.extend(left.map(|(_, path, _)| path));
    }
    Ok(strays)
}

/// Whether an output is in the style of a case's input. Beside `1.in`, `1.ok` is an answer, but
/// `out1.txt` is more likely what a program printed.
fn is_for(case: &Case, output: &Path) -> bool {
    without(&case.name, INPUT_WORDS).is_some()
        || files::stem(output).eq_ignore_ascii_case(&files::stem(&case.input))
}

/// A file's name less any `.txt` or `.dat`, unless it has no number or is some other kind of file.
fn as_case_name(name: &str) -> Option<&str> {
    let is_among = |end: &str, all: &[&str]| all.iter().any(|it| it.eq_ignore_ascii_case(end));
    let name = match name.rsplit_once('.').filter(|(_, end)| !end.contains('/')) {
        Some((stem, end)) if is_among(end, &["txt", "dat"]) => stem,
        Some((_, end))
            if !end.starts_with(|c: char| c.is_ascii_digit())
                && !is_among(end, INPUT_WORDS)
                && !is_among(end, OUTPUT_WORDS) =>
        {
            return None;
        }
        _ => name,
    };
    name.contains(|c: char| c.is_ascii_digit()).then_some(name)
}

/// Takes the last of `words` out of a name's last part. Gives its place in `words`, and the rest.
fn without(name: &str, words: &[&str]) -> Option<(usize, String)> {
    let (group, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
    let mut end = file.len();
    let runs =
        (file.as_bytes()).chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    for run in runs.rev() {
        let start = end - run.len();
        let is_run = |word: &&str| word.as_bytes().eq_ignore_ascii_case(run);
        if let Some(place) = words.iter().position(is_run) {
            let before = file[..start].trim_end_matches(SEPARATORS);
            let rest = format!("{before}{}", &file[end..]);
            let rest = format!("{group}{}", rest.trim_start_matches(SEPARATORS));
            return Some((place, rest.trim_end_matches('/').to_owned()));
        }
        end = start;
    }
    None
}
