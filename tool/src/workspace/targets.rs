//! Keeping the targets in `Cargo.toml` in step with `problems/` and `practice/`.

use std::fs;

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;

use super::manifest::{self, ATTEMPTS, SOLUTIONS};
use super::{Workspace, id};
use crate::base::{files, names};

impl Workspace {
    /// What `Cargo.toml` holds, less the list of solutions, once any merge conflict in that is settled.
    pub fn manifest(&self) -> Result<toml_edit::DocumentMut> {
        let path = self.manifest_path();
        let read = || files::read_text(&path).map(|text| manifest::apart(&text).0);
        read()?.parse().or_else(|_| {
            self.sync_manifest()?;
            (read()?.parse()).with_context(|| format!("{} is not valid TOML", path.display()))
        })
    }

    /// Brings the targets in step, and says whether that changed them.
    pub fn sync_manifest(&self) -> Result<bool> {
        if self.is_in_step()? {
            return Ok(false);
        }
        if self.synced_manifest()?.is_none() {
            return Ok(false);
        }
        // Another process may have changed the file or the problems before this one has the lock.
        let _lock = self.lock()?;
        if let Some(text) = self.synced_manifest()? {
            files::write_atomic(&self.manifest_path(), text)?;
        }
        Ok(true)
    }

    /// The check before every build. It parses no entry that is as we wrote it, and opens no file
    /// that has one, since with thousands of problems either takes longer than the compiler.
    fn is_in_step(&self) -> Result<bool> {
        let (text, sources) = (self.manifest_text()?, self.sources()?);
        let (rest, listed) = manifest::apart(&text);
        let mut others = FxHashSet::from_iter(sources.iter().map(String::as_str));
        if !listed.iter().all(|file| others.remove(file)) {
            return Ok(false);
        }
        Ok(self
            .with_targets(&rest, others)
            .is_ok_and(|new| new == rest))
    }

    /// What `Cargo.toml` should hold, if that is not what it holds.
    fn synced_manifest(&self) -> Result<Option<String>> {
        let (old, sources) = (self.manifest_text()?, self.sources()?);
        let new = (self.with_targets(&old, sources.iter().map(String::as_str)))
            .with_context(|| self.manifest_path().display().to_string())?;
        Ok((new != old).then_some(new))
    }

    /// Not `files::read_text`: the line ends and any byte-order mark are to be written back.
    fn manifest_text(&self) -> Result<String> {
        let path = self.manifest_path();
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// `text` with a target for each solution among `sources`, and for each attempt.
    fn with_targets<'a>(
        &self,
        text: &str,
        sources: impl IntoIterator<Item = &'a str>,
    ) -> Result<String> {
        let (modules, mut solutions): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(|it| self.is_module(it));
        let is_no_target = self.is_no_target();
        solutions.retain(|it| self.check_name(it).is_ok() && !is_no_target(&self.problem_in(it)));
        solutions.sort_by_cached_key(|file| names::natural_key(&id::of_path(file)));
        // Cargo would refuse two targets of one name, and so build no other problem either.
        let alike = solutions.chunk_by(|a, b| id::of_path(a) == id::of_path(b));
        let solutions = Vec::from_iter(alike.filter(|it| it.len() == 1).map(|it| it[0]));
        let exists = |source: &str| self.root.join(source).exists();
        let new = manifest::with_targets(text, SOLUTIONS, &solutions, &modules, exists)?;

        let attempts = files::list(&self.practice_dir()).unwrap_or_default();
        let attempts = attempts.iter().filter(|path| self.is_current_attempt(path));
        let attempts = Vec::from_iter(attempts.map(|path| files::name(path)));
        let attempts = Vec::from_iter(attempts.iter().map(String::as_str));
        // That list only serves an editor, so it yields to any benchmarks of the user's own.
        Ok(manifest::with_targets(&new, ATTEMPTS, &attempts, &[], exists).unwrap_or(new))
    }
}
