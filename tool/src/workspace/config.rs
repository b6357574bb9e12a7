//! `bonsai.toml`: a workspace's optional settings.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

use crate::base::files;
use crate::workspace::judges::{Judges, Overrides};

/// A `bonsai.toml` as written.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The judge for an id with no known prefix.
    pub judge: Option<String>,
    /// Whether a new problem is filed in folders, by judge and contest.
    pub folders: bool,
    /// The file that a new solution starts from, relative to the workspace's root.
    pub template: Option<PathBuf>,
    /// The same for an interactive problem.
    pub interactive_template: Option<PathBuf>,
    /// Changes to the built-in judges, and new judges.
    pub judges: BTreeMap<String, Overrides>,
}

impl Config {
    /// Reads the `bonsai.toml` in a workspace's root; without one, everything is at its default.
    pub fn read(root: &Path) -> Result<Self> {
        let Some(path) = files::find(root, &["bonsai.toml"])? else {
            return Ok(Self::default());
        };
        Ok(files::read_toml(&path)?.unwrap_or_default())
    }

    pub(super) fn into_judges(self) -> Result<Judges> {
        Judges::new(self.judge.as_deref(), self.judges)
    }
}
