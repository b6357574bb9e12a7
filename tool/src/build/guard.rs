//! The one guard against stale builds.
//!
//! Cargo goes by modification times, so it keeps the old code when a source is replaced by an older
//! file: after `mv`, `cp -p` or unpacking an archive, or when two workspaces share a target folder.
//! So each local crate gets a stamp when it is compiled: a hash of every file that rustc read for
//! it. A crate that Cargo calls fresh, but whose stamp no longer fits, is compiled again.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::messages::{Artifact, Log};
use crate::base::files::{self, modified, set_modified};

/// Calls `cargo`, and once more if it kept a crate that is out of date.
pub fn guarded(target_dir: &Path, mut cargo: impl FnMut() -> Result<Log>) -> Result<Log> {
    // Between a build and its stamps, another process would take the new crates for stale ones.
    let _lock = files::lock(&target_dir.join("bonsai/build.lock"))?;
    let log = cargo()?;
    let stale = restamp(&log)?;
    if stale.is_empty() {
        return Ok(log);
    }
    let _marks: Vec<Mark> = stale.into_iter().map(Mark::new).collect::<Result<_>>()?;
    let log = cargo()?;
    restamp(&log)?;
    Ok(log)
}

/// Stamps the crates that were compiled, and gives the root files of the stale ones.
fn restamp(log: &Log) -> Result<BTreeSet<&Path>> {
    let mut stale = BTreeSet::new();
    let mut index = Index::default();
    let is_local = |it: &&Artifact| it.package_id.contains("path+file:");
    for artifact in log.artifacts.iter().filter(is_local) {
        let Some(product) = artifact.filenames.last() else {
            continue;
        };
        let path = product.with_extension("stamp");
        let stamp = stamp(&artifact.target.src_path, &index.lists(artifact, product));
        if !artifact.fresh {
            // A torn stamp costs only a rebuild, so it need not be written atomically.
            fs::write(&path, stamp).with_context(|| format!("cannot write {}", path.display()))?;
        } else if !fs::read_to_string(&path).is_ok_and(|old| old == stamp) {
            stale.insert(artifact.target.src_path.as_path());
        }
    }
    Ok(stale)
}

/// Hashes a crate's sources. The dates of its dependency files count too, since they betray a build
/// that left no stamp: one that was stopped, or one that Bonsai did not start.
fn stamp(root: &Path, lists: &[PathBuf]) -> String {
    let mut hasher = DefaultHasher::new();
    let mut all = BTreeSet::from([root.to_owned()]);
    for list in lists {
        modified(list).hash(&mut hasher);
        all.extend(sources(root, &fs::read_to_string(list).unwrap_or_default()));
    }
    for source in all {
        fs::read(source).ok().hash(&mut hasher);
    }
    hasher.finish().to_string()
}

/// The files that a dependency file names. rustc names the root first, from the folder it ran in.
fn sources(root: &Path, list: &str) -> Vec<PathBuf> {
    let rule = list.lines().find_map(|line| line.split_once(": "));
    let names = rule.map_or("", |(_, names)| names).replace("\\ ", "\0");
    let names: Vec<String> = names.split(' ').map(|it| it.replace('\0', " ")).collect();
    let base = root.ancestors().find(|base| base.join(&names[0]) == root);
    let base = base.unwrap_or(root);
    names.iter().map(|name| base.join(name)).collect()
}

/// The dependency files of each `deps` folder, since Cargo does not tell a binary's hash.
#[derive(Default)]
struct Index(HashMap<PathBuf, Vec<OsString>>);

impl Index {
    fn lists(&mut self, artifact: &Artifact, product: &Path) -> Vec<PathBuf> {
        let name = files::stem(product);
        let lists = match artifact.executable {
            Some(_) => self.of_binary(&name, product.with_file_name("deps")),
            None => vec![product.with_file_name(format!("{}.d", name.replacen("lib", "", 1)))],
        };
        // Cargo's own list is the second choice, since it is not renewed when another crate fails.
        match lists.first() {
            Some(list) if list.is_file() => lists,
            _ => vec![product.with_extension("d")],
        }
    }

    fn of_binary(&mut self, name: &str, folder: PathBuf) -> Vec<PathBuf> {
        let all = self.0.entry(folder.clone()).or_insert_with(|| {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            entries.map(|entry| entry.file_name()).collect()
        });
        // After a season there are thousands, so nothing is made of the other crates' names.
        let name = name.replace('-', "_");
        let is_own = |file: &&OsString| {
            let rest = file.as_encoded_bytes().strip_prefix(name.as_bytes());
            matches!(rest, Some([b'-', .., b'.', b'd'] | b".d"))
        };
        let mut lists = Vec::from_iter(all.iter().filter(is_own).map(|it| folder.join(it)));
        lists.sort();
        lists
    }
}

/// A source that looks new to Cargo until this is dropped. Its own date then returns, so that it
/// does not become the solution edited last.
struct Mark {
    path: PathBuf,
    own: Option<SystemTime>,
    marked: Option<SystemTime>,
}

impl Mark {
    fn new(path: &Path) -> Result<Self> {
        let own = modified(path);
        set_modified(path, SystemTime::now())
            .with_context(|| format!("cannot mark {} as changed; save it again", path.display()))?;
        Ok(Self {
            path: path.to_owned(),
            own,
            marked: modified(path),
        })
    }
}

impl Drop for Mark {
    fn drop(&mut self) {
        if let Some(own) = self.own.filter(|_| modified(&self.path) == self.marked) {
            // The new date is as safe as the old.
            let _ = set_modified(&self.path, own);
        }
    }
}
