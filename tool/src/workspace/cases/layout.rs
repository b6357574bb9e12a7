//! Pairing inputs with expected outputs, in the layouts that judges and other tools use.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};

use super::{Case, Discovered, worded};
use crate::base::names::natural_key;

/// How many folders deep a case may lie.
const MAX_DEPTH: usize = 16;
const INPUT_FOLDERS: &[&str] = &["in", "input", "inputs"];
const OUTPUT_FOLDERS: &[&str] = &["out", "output", "outputs"];
/// Where Kattis and Polygon packages keep the tests of their own validators and checkers.
const NOT_FOR_SOLUTIONS: &[&str] = &[
    "invalid_input",
    "invalid_output",
    "valid_output",
    "checker-tests",
    "validator-tests",
];

/// Finds the cases in a folder and below it; `docs/cases.md` has the layouts. A missing folder has none.
pub fn discover(folder: &Path) -> Result<Discovered> {
    discover_where(folder, |_, _| true)
}

/// As [`discover`], but blind to each file, link or folder that `admit` turns down.
pub(crate) fn discover_where(
    folder: &Path,
    admit: impl FnMut(&Path, fs::FileType) -> bool,
) -> Result<Discovered> {
    let (mut inputs, mut outputs) = (Files::default(), Files::default());
    let mut unknown = Vec::new();
    walk(folder, admit, |folder, file_name, path| {
        let Some((role, rank, stem)) = classify(file_name, folder.role) else {
            unknown.push((format!("{}{file_name}", folder.group), path));
            return Ok(());
        };
        let files = if role == Role::Input {
            &mut inputs
        } else {
            &mut outputs
        };
        files.add(format!("{}{stem}", folder.group), rank, path)
    })?;

    let mut cases: Vec<Case> = (inputs.0.into_iter())
        .map(|(name, (_, input))| Case {
            expected: outputs.0.remove(&name).map(|(_, path)| path),
            name,
            input,
        })
        .collect();
    cases.sort_by_cached_key(|case| natural_key(&case.name));

    // What is left may still pair up in another letter case, as it would on Windows.
    let mut left: HashMap<String, Vec<PathBuf>> = HashMap::new();
    for (name, (_, path)) in outputs.0 {
        left.entry(name.to_lowercase()).or_default().push(path);
    }
    for case in cases.iter_mut().filter(|case| case.expected.is_none()) {
        let paths = left.get_mut(&case.name.to_lowercase());
        case.expected = paths.filter(|paths| paths.len() == 1).and_then(Vec::pop);
    }
    let left = (left.into_iter())
        .flat_map(|(name, paths)| paths.into_iter().map(move |path| (name.clone(), path)));
    let mut strays = worded::pair(&mut cases, left.collect(), unknown)?;
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    strays.sort();
    Ok(Discovered { cases, strays })
}

/// Whether a folder of this name is something other than a group of cases.
pub fn is_special_folder(name: &str) -> bool {
    [INPUT_FOLDERS, OUTPUT_FOLDERS, NOT_FOR_SOLUTIONS]
        .iter()
        .any(|names| is_among(name, names))
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Output,
}

/// Of two files for one case, the higher is used.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    /// A bare number may also be a compiled program, and `.out` what a program printed.
    Fallback,
    Likely,
    Certain,
}

/// What a file is to a case, and that case's name. `folder` is the role of the files around it.
fn classify(file_name: &str, folder: Option<Role>) -> Option<(Role, Rank, &str)> {
    let without = |name, extension| {
        let (stem, found) = str::rsplit_once(name, '.')?;
        found.eq_ignore_ascii_case(extension).then_some(stem)
    };
    let is_number = |name: &&str| name.bytes().all(|byte| byte.is_ascii_digit());
    // Notepad saves `1.in` as `1.in.txt`.
    let name = without(file_name, "txt").unwrap_or(file_name);
    Some(
        if let Some(stem) = without(name, "ans").or(without(name, "a").filter(is_number)) {
            (Role::Output, Rank::Certain, stem)
        } else if let Some(stem) = without(name, "sol") {
            (Role::Output, Rank::Likely, stem)
        } else if let Some(stem) = without(name, "out") {
            (Role::Output, Rank::Fallback, stem)
        } else if let Some(stem) = without(name, "in") {
            // Some archives give an output in `out/` the very name of its input.
            (folder.unwrap_or(Role::Input), Rank::Certain, stem)
        } else if let Some(role) = folder {
            (role, Rank::Certain, name)
        } else {
            (
                Role::Input,
                Rank::Fallback,
                Some(file_name).filter(is_number)?,
            )
        },
    )
}

/// The inputs or the outputs, by the name of their case.
#[derive(Default)]
struct Files(HashMap<String, (Rank, PathBuf)>);

impl Files {
    fn add(&mut self, name: String, rank: Rank, path: PathBuf) -> Result<()> {
        match self.0.entry(name) {
            Entry::Occupied(old) if old.get().0 == rank => bail!(
                "{} and {} both belong to the case `{}`; rename or remove one",
                old.get().1.display(),
                path.display(),
                old.key()
            ),
            Entry::Occupied(old) if old.get().0 > rank => {}
            entry => _ = entry.insert_entry((rank, path)),
        }
        Ok(())
    }
}

struct Folder {
    path: PathBuf,
    /// What the names of its cases start with, such as `secret/large/`.
    group: String,
    role: Option<Role>,
    depth: usize,
}

/// Calls `visit` with the name and path of each file. No folder is read twice, however links lead to it.
fn walk(
    root: &Path,
    mut admit: impl FnMut(&Path, fs::FileType) -> bool,
    mut visit: impl FnMut(&Folder, &str, PathBuf) -> Result<()>,
) -> Result<()> {
    if !root.exists() {
        return Ok(());
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([Folder {
        path: root.into(),
        group: String::new(),
        role: None,
        depth: 0,
    }]);
    while let Some(folder) = queue.pop_front() {
        let cannot_list = || format!("cannot list {}", folder.path.display());
        let real = folder.path.canonicalize().with_context(cannot_list)?;
        if !seen.insert(real.clone()) {
            continue;
        }
        if folder.depth == 0 {
            // A link that leads upwards would bring in other problems' cases.
            seen.extend(real.ancestors().map(Path::to_owned));
        }
        ensure!(
            folder.depth <= MAX_DEPTH,
            "{} is more than {MAX_DEPTH} folders deep; name a folder that is nearer to the cases",
            folder.path.display()
        );
        let mut subfolders = Vec::new();
        for (name, path, kind) in entries(&folder.path).with_context(cannot_list)? {
            if !admit(&path, kind) {
                continue;
            }
            if kind.is_dir() || kind.is_symlink() && path.is_dir() {
                subfolders.push((name, path, kind));
            } else {
                visit(&folder, &name, path)?;
            }
        }
        subfolders.retain(|(name, ..)| !is_among(name, NOT_FOR_SOLUTIONS));
        subfolders.sort_by(|a, b| a.0.cmp(&b.0));
        let has_inputs = subfolders
            .iter()
            .any(|(name, ..)| is_among(name, INPUT_FOLDERS));
        for (name, path, kind) in subfolders {
            let (role, group) = if is_among(&name, INPUT_FOLDERS) {
                (Some(Role::Input), folder.group.clone())
            } else if has_inputs && is_among(&name, OUTPUT_FOLDERS) {
                (Some(Role::Output), folder.group.clone())
            } else {
                (folder.role, format!("{}{name}/", folder.group))
            };
            let next = Folder {
                path,
                group,
                role,
                depth: folder.depth + 1,
            };
            // Links wait, so that a folder is read under its own name if it has one here.
            if kind.is_symlink() {
                queue.push_back(next);
            } else {
                queue.push_front(next);
            }
        }
    }
    Ok(())
}

/// What a folder holds, hidden files and backups aside. The kinds spare a system call per file.
fn entries(folder: &Path) -> io::Result<Vec<(String, PathBuf, fs::FileType)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        entries.push((
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
            entry.file_type()?,
        ));
    }
    entries.retain(|(name, ..)| !name.starts_with('.') && !name.ends_with('~'));
    Ok(entries)
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}
