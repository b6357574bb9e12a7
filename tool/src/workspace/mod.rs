//! A workspace on disk: where it is, which problems it has, and what the user calls them.

mod attempts;
pub mod cases;
pub mod caveats;
pub mod config;
mod conflict;
mod filing;
pub mod guess;
pub mod id;
pub mod init;
pub mod judges;
mod manifest;
mod model;
pub mod problem;
mod resolve;
mod sources;
mod targets;
pub mod watch;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

pub use self::id::check_id;
pub use self::sources::Survey;
use crate::base::files;
use crate::workspace::config::Config;
use crate::workspace::judges::Judges;

/// A Cargo package with solutions in `problems/` and their cases in `testcases/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
    target_dir: PathBuf,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn current() -> Result<Self> {
        Self::find(Path::new("."))
    }

    /// The nearest workspace at or above `start`.
    pub fn find(start: &Path) -> Result<Self> {
        let start =
            files::real(start).with_context(|| format!("cannot open {}", start.display()))?;
        let is_root = |folder: &&Path| {
            folder.join("Cargo.toml").is_file()
                && (folder.join("problems").is_dir() || folder.join("bonsai.toml").is_file())
        };
        let Some(root) = start.ancestors().find(is_root) else {
            bail!(
                "{} is not in a workspace; go to a folder that has Cargo.toml and problems/",
                start.display()
            );
        };
        let target_dir = match env::var_os("CARGO_TARGET_DIR").filter(|dir| !dir.is_empty()) {
            Some(dir) => std::path::absolute(dir)?,
            None => root.join("target"),
        };
        Ok(Self {
            root: root.to_owned(),
            target_dir,
        })
    }

    /// The absolute path of the folder that holds `Cargo.toml`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of `Cargo.toml`.
    pub fn manifest_path(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    /// Where everything built goes, absolute: `CARGO_TARGET_DIR`, else `target/`.
    pub fn target_dir(&self) -> &Path {
        &self.target_dir
    }

    /// `path` as it is best shown: from the root, if it lies below it.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// The judges, with this workspace's `bonsai.toml` applied.
    pub fn judges(&self) -> Result<Judges> {
        Config::read(&self.root)?.into_judges()
    }

    /// Waits until no other import or [`Self::sync_manifest`] is writing, and holds them off until dropped.
    pub fn lock(&self) -> Result<fs::File> {
        files::lock(&self.root.join(".bonsai.lock"))
    }
}
