//! What `init` and `upgrade` wrote in a workspace, by which a file is known to be unchanged.

use std::collections::{BTreeMap, HashSet};
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use semver::Version;

use crate::base::files;
use crate::base::fingerprint::Fingerprint;

const FILE: &str = ".bonsai-files";
const HEAD: &str = "# The files that `bonsai upgrade` may replace while they are unchanged. Keep this in Git.\nbonsai ";

/// Every version of every file from the time before there were records. A line has a path, its
/// fingerprint in the first release or `-`, and any later ones. It never needs another line.
const UNRECORDED: &str = include_str!("unrecorded.txt");

#[derive(Default)]
pub struct Record {
    /// The fingerprint of each path, which is from the root and has `/`.
    pub written: BTreeMap<String, String>,
    /// What else a file may have been written as, if the workspace has no record.
    guessed: Option<HashSet<(&'static str, &'static str)>>,
}

/// The part of a file that is ours, however an editor or Git ended its lines.
///
/// In `Cargo.toml`, the list of solutions that follows it is the workspace's.
pub fn own_part(path: &str, contents: &[u8]) -> String {
    let mut text = files::decode(contents);
    if path == "Cargo.toml" {
        let lists = ["\n[[bin]]", "\n[[bench]]", "\n# (no such file)"];
        let start = lists.iter().filter_map(|list| text.find(list)).min();
        text.truncate(start.unwrap_or(text.len()));
    }
    text.trim_end_matches('\n').to_owned()
}

pub fn fingerprint(own_part: &str) -> String {
    Fingerprint::of(own_part).as_str().to_owned()
}

impl Record {
    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join(FILE);
        if !path.exists() {
            return Ok(Self::unrecorded());
        }
        let (text, mut record) = (files::read_text(&path)?, Self::default());
        let lines = text.lines().enumerate();
        for (at, line) in lines.filter(|(_, it)| !it.trim().is_empty() && !it.starts_with('#')) {
            let fault = || {
                format!(
                    "{}:{}: Bonsai did not write this line; restore the file from Git, or delete it",
                    files::shown(&path),
                    at + 1
                )
            };
            let (word, rest) = line.split_once(' ').with_context(fault)?;
            if word == "bonsai" {
                let ours = env!("CARGO_PKG_VERSION");
                ensure!(
                    Version::parse(rest).with_context(fault)? <= Version::parse(ours)?,
                    "this workspace is from Bonsai {rest}, and this is {ours}; install the newer one"
                );
                continue;
            }
            let is_inside =
                (Path::new(rest).components()).all(|it| matches!(it, Component::Normal(_)));
            ensure!(word.len() == 16 && is_inside, fault());
            record.written.insert(rest.to_owned(), word.to_owned());
        }
        Ok(record)
    }

    /// As if the first release had made it, with every problem of its course.
    fn unrecorded() -> Self {
        let (mut written, mut guessed) = (BTreeMap::new(), HashSet::new());
        for line in UNRECORDED.lines() {
            let (path, versions) = line.split_once(' ').expect("a path has a version");
            if let Some(first) = versions.split(' ').next().filter(|it| *it != "-") {
                written.insert(path.to_owned(), first.to_owned());
            }
            guessed.extend(versions.split(' ').map(|version| (path, version)));
        }
        Self {
            written,
            guessed: Some(guessed),
        }
    }

    /// Every path that may hold a file of ours.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        let guessed = self.guessed.iter().flatten().map(|it| it.0);
        self.written.keys().map(String::as_str).chain(guessed)
    }

    pub fn has(&self, path: &str, fingerprint: &str) -> bool {
        self.written.get(path).is_some_and(|it| it == fingerprint)
            || (self.guessed.as_ref()).is_some_and(|it| it.contains(&(path, fingerprint)))
    }

    pub fn write(&self, root: &Path) -> Result<()> {
        let lines = (self.written.iter()).flat_map(|(path, version)| [version, " ", path, "\n"]);
        let text = [HEAD, env!("CARGO_PKG_VERSION"), "\n"].concat() + &String::from_iter(lines);
        let path = root.join(FILE);
        match files::read_text(&path) {
            Ok(old) if old == text => Ok(()),
            _ => files::write_atomic(&path, text),
        }
    }
}
