//! A problem: its solution, its folder of cases, and the `problem.toml` that lies there.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

use crate::compare::Mode;
use crate::files;

/// One solution in a workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The stem of the solution's file, and the name of its Cargo binary.
    pub id: String,
    /// `problems/ID.rs`, absolute.
    pub source: PathBuf,
    /// `testcases/ID`, absolute. It need not exist.
    pub cases_dir: PathBuf,
}

impl Problem {
    /// The problem's own `problem.toml`, or an empty one.
    pub fn spec(&self) -> Result<Spec> {
        Ok(Spec::read(&self.cases_dir)?.unwrap_or_default())
    }
}

/// A `problem.toml` as written. [`crate::judging::Settings`] fills in the defaults.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Spec {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<String>,
    pub tags: Vec<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub compare: Option<Mode>,
    /// The file that this was read from.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

impl Spec {
    /// Reads the `problem.toml` in a folder of cases, if it has one.
    pub fn read(cases_dir: &Path) -> Result<Option<Self>> {
        let path = cases_dir.join("problem.toml");
        Ok(files::read_toml(&path)?.map(|spec| Self {
            path: Some(path),
            ..spec
        }))
    }
}
