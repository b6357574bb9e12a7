//! Working out which incoming cases are new to a folder, and what to call them.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::Path;

use anyhow::Result;

use super::record::{CasePrint, Fingerprint, ImportRecord};
use super::{Contents, IncomingCase};
use crate::workspace::cases;
use crate::workspace::id::is_device;

/// How many groups deep a case is put, and how many characters each part of its name keeps.
const DEEPEST: usize = 8;
const LONGEST: usize = 60;

/// The files that a case lacks.
pub struct Addition {
    pub name: String,
    pub input: Option<Contents>,
    pub expected: Option<Contents>,
}

#[derive(Default)]
pub struct Merge {
    pub additions: Vec<Addition>,
    /// The files of earlier imports that the user has deleted since, by name.
    pub deleted: Vec<String>,
}

/// What to add to `folder`. `record` has the cases imported before, and gets these as unfinished.
pub fn plan(
    folder: &Path,
    incoming: Vec<IncomingCase>,
    record: &mut ImportRecord,
    warnings: &mut Vec<String>,
) -> Result<Merge> {
    let found = cases::discover(folder)?;
    let mut taken: HashSet<String> = record
        .cases
        .keys()
        .map(|name| name.to_lowercase())
        .collect();
    for stray in &found.strays {
        let name = stray.strip_prefix(folder)?.with_extension("");
        taken.insert(name.to_string_lossy().replace('\\', "/").to_lowercase());
    }
    let mut present = HashMap::new();
    let mut by_input: HashMap<Fingerprint, VecDeque<String>> = HashMap::new();
    for case in found.cases {
        let print = case_print(
            &Contents::File(case.input),
            case.expected.map(Contents::File).as_ref(),
        )?;
        taken.insert(case.name.to_lowercase());
        by_input
            .entry(print.input.clone())
            .or_default()
            .push_back(case.name.clone());
        present.insert(case.name, print);
    }
    let mut imported: HashMap<CasePrint, VecDeque<String>> = HashMap::new();
    for (name, print) in &record.cases {
        imported
            .entry(print.clone())
            .or_default()
            .push_back(name.clone());
    }

    // A case here stands for one incoming case only, so that none is lost where two are alike.
    let mut claimed = HashSet::new();
    let mut matched = Vec::new();
    for case in incoming {
        let print = case_print(&case.input, case.expected.as_ref())?;
        let earlier = imported.get_mut(&print).and_then(VecDeque::pop_front);
        claimed.extend(earlier.clone());
        matched.push((case, print, earlier));
    }

    let mut merge = Merge::default();
    for (case, print, earlier) in matched {
        let is_new = earlier.is_none();
        let is_owed = (earlier.as_ref()).is_none_or(|name| record.unfinished.remove(name));
        let same_input = || {
            let names = by_input.get_mut(&print.input)?;
            std::iter::from_fn(|| names.pop_front()).find(|name| !claimed.contains(name))
        };
        let name = (earlier.clone())
            .filter(|name| present.contains_key(name))
            .or_else(same_input)
            .or(earlier)
            .unwrap_or_else(|| free_name(&case.name, &mut taken));
        let (input, expected) = match present.get(&name) {
            None => (Some(case.input), case.expected),
            // The user has edited the input, so the answer is no longer known.
            Some(here) if here.input != print.input => (None, None),
            Some(here) if here.expected.is_none() => (None, case.expected),
            Some(here) => {
                if is_new && print.expected.is_some() && here.expected != print.expected {
                    warnings.push(format!(
                        "{name} has the input of the incoming {} and another answer; it is kept as it is",
                        case.name
                    ));
                    continue;
                }
                (None, None)
            }
        };
        if print.expected.is_some() || !record.cases.contains_key(&name) {
            record.cases.insert(name.clone(), print);
        }
        match (&input, &expected) {
            (None, None) => {}
            _ if is_owed => {
                record.unfinished.insert(name.clone());
                merge.additions.push(Addition {
                    name,
                    input,
                    expected,
                });
            }
            (Some(_), _) => merge.deleted.push(name),
            (None, _) => merge.deleted.push(format!("{name}.out")),
        }
    }
    Ok(merge)
}

fn case_print(input: &Contents, expected: Option<&Contents>) -> Result<CasePrint> {
    Ok(CasePrint {
        input: Fingerprint::of_case_file(input)?,
        expected: expected.map(Fingerprint::of_case_file).transpose()?,
    })
}

/// A name like `wanted` that stays inside the folder on any system, and that no other case has.
fn free_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let mut parts: Vec<&str> = wanted.splitn(DEEPEST, '/').collect();
    let last = parts.pop().unwrap_or_default();
    let mut name = String::new();
    for group in parts {
        let group = plain(&group.replace('.', "_"));
        name += &group;
        name += if cases::is_special_folder(&group) {
            "_/"
        } else {
            "/"
        };
    }
    name += &plain(last);
    let mut free = name.clone();
    let mut number = 1;
    while !taken.insert(free.to_lowercase()) {
        number += 1;
        free = format!("{name}_{number}");
    }
    free
}

fn plain(part: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '.');
    let part: String = (part.chars().take(LONGEST))
        .map(|c| if is_plain(c) { c } else { '_' })
        .collect();
    if part.is_empty() || part.starts_with('.') || is_device(&part) {
        return format!("_{part}");
    }
    part
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_inside_the_folder_and_apart_from_the_others() {
        let mut taken = HashSet::new();
        for (wanted, name) in [
            ("secret/a.b", "secret/a.b"),
            ("Secret/A.b", "Secret/A.b_2"),
            ("../../x", "__/__/x"),
            ("/c:\\x", "_/c__x"),
            ("in/nul", "in_/_nul"),
            (".hidden", "_.hidden"),
        ] {
            assert_eq!(free_name(wanted, &mut taken), name);
        }
    }
}
