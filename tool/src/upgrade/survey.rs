//! How each file of a workspace stands to the one that this version would write.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

use crate::base::diff;
use crate::workspace::init::record::{Record, fingerprint, own_part};
use crate::workspace::init::{self, Contents};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Current,
    /// The workspace never had it.
    New,
    /// As an earlier version wrote it.
    Outdated,
    /// The same, and this version has none.
    Obsolete,
    /// The user's own, or changed by them.
    Changed,
    /// The user deleted it, or the folder that it belongs in.
    Deleted,
}

pub struct File {
    /// From the root, with `/`.
    pub path: String,
    pub state: State,
    /// What this version would write.
    pub(super) contents: Option<Contents>,
    /// The [`own_part`] of the workspace's file, and of `contents`.
    pub(super) theirs: Option<String>,
    pub(super) ours: Option<String>,
    /// The fingerprint of the version that the workspace was last given.
    pub(super) base: Option<String>,
}

impl File {
    /// Whether the user's version of it lacks something that is new in this one.
    pub fn needs_merging(&self) -> bool {
        let (Some(theirs), Some(ours)) = (&self.theirs, &self.ours) else {
            return false;
        };
        // Nearly everyone changes bonsai.toml, and ours has only comments.
        let is_remark =
            |line: &str| line.is_empty() || self.path.ends_with(".toml") && line.starts_with('#');
        self.state == State::Changed
            && self.base != Some(fingerprint(ours))
            && diff::lines(theirs, ours)
                .iter()
                .any(|it| it.0 == '+' && !is_remark(it.1))
    }

    /// Nothing of this version is then asked for again, until a later one changes the file.
    pub(super) fn count_as_merged(&mut self) {
        self.base = self.ours.as_deref().map(fingerprint);
    }

    /// From the user's version to this one, if this version has the file.
    pub fn difference(&self) -> Option<Vec<String>> {
        Some(diff::excerpt(self.theirs.as_ref()?, self.ours.as_ref()?))
    }

    pub(super) fn is_to_change(&self) -> bool {
        matches!(self.state, State::New | State::Outdated | State::Obsolete)
    }

    pub(super) fn is_library(&self) -> bool {
        self.path.starts_with("src/")
    }

    /// The fingerprint for the record, once the file is changed or else `is_held` as it is.
    pub(super) fn recorded(&self, is_held: bool) -> Option<String> {
        match self.state {
            State::New if is_held => None,
            State::Outdated | State::Obsolete if is_held => self.theirs.as_deref().map(fingerprint),
            State::Changed if self.needs_merging() => self.base.clone(),
            _ => self.ours.as_deref().map(fingerprint),
        }
    }
}

/// The [`own_part`] of a file in the workspace, if it is there.
pub(super) fn read(root: &Path, path: &str) -> Result<Option<String>> {
    match fs::read(root.join(path)) {
        Ok(contents) => Ok(Some(own_part(path, &contents))),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error).with_context(|| format!("cannot read {path}")),
    }
}

/// Every file that this version has, and those of earlier versions that are still there.
pub(super) fn survey(root: &Path, record: &Record) -> Result<Vec<File>> {
    let mut shipped = init::files();
    let mut paths = BTreeSet::from_iter(record.paths().chain(shipped.keys().copied()));
    // Cargo keeps it in step with the manifest.
    paths.remove("Cargo.lock");
    let folders = record
        .written
        .keys()
        .flat_map(|it| Path::new(it).ancestors().skip(1));
    let mut gone = BTreeSet::from_iter(folders);
    gone.retain(|folder| !root.join(folder).is_dir());

    let mut files = Vec::new();
    for path in paths {
        let (theirs, contents) = (read(root, path)?, shipped.remove(path));
        let ours = contents.as_ref().map(|it| own_part(path, it));
        let base = record.written.get(path).cloned();
        let is_homeless = || Path::new(path).ancestors().any(|it| gone.contains(it));
        // A link that leads nowhere is the user's too.
        let is_taken = || root.join(path).symlink_metadata().is_ok();
        let state = match (&theirs, &ours) {
            (None, None) => continue,
            (None, _) if base.is_some() || is_homeless() || is_taken() => State::Deleted,
            (None, _) => State::New,
            _ if theirs == ours => State::Current,
            (Some(text), _) if !record.has(path, &fingerprint(text)) => State::Changed,
            (_, Some(_)) => State::Outdated,
            (_, None) => State::Obsolete,
        };
        if state == State::Changed && ours.is_none() && base.is_none() {
            continue;
        }
        files.push(File {
            path: path.to_owned(),
            state,
            contents,
            theirs,
            ours,
            base,
        });
    }
    Ok(files)
}
