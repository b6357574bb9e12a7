//! `.import.json`: which problem a folder of cases came from, and what was written there.
//!
//! It lets a later import tell a new file from an edited one, and a deleted one from one that a
//! killed import never wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Contents;
use super::id::Identity;
use crate::base::files;
pub use crate::base::fingerprint::Fingerprint;
use crate::workspace::cases;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct ImportRecord {
    pub origin: Identity,
    /// Every `problem.toml` that an import has written.
    pub settings: BTreeSet<Fingerprint>,
    /// Each case as it arrived, by the name that it has here.
    pub cases: BTreeMap<String, CasePrint>,
    /// The cases that an import has set out to write. Any other that is missing was deleted.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unfinished: BTreeSet<String>,
    /// The names of the sample dialogues that have been written.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub transcripts: BTreeSet<String>,
}

/// Stands for a case's contents, normalised.
#[derive(Clone, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub struct CasePrint {
    pub input: Fingerprint,
    pub expected: Option<Fingerprint>,
}

impl ImportRecord {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(".import.json")
    }

    /// The record in a folder of cases, or an empty one.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = Self::path(folder);
        if !path.exists() {
            return Ok(Self::default());
        }
        serde_json::from_str(&files::read_text(&path)?)
            .with_context(|| format!("{} is damaged; delete it and import again", path.display()))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        files::write_atomic(
            &Self::path(folder),
            serde_json::to_string_pretty(self)? + "\n",
        )
    }
}

impl Fingerprint {
    /// Of an input or an answer, whatever its encoding and line ends.
    pub fn of_case_file(contents: &Contents) -> Result<Self> {
        match contents {
            Contents::Bytes(bytes) => Ok(Self::of(cases::normalise(bytes))),
            Contents::File(path) => Self::read(BufReader::new(cases::open(path)?))
                .with_context(|| format!("cannot read {}", path.display())),
        }
    }
}
