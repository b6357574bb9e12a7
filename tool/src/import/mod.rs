//! Getting problems in: each format is read into an [`Incoming`], which [`store`] adds to a workspace.

mod address;
mod archive;
pub mod companion;
mod compete;
mod compete_suite;
mod cph;
mod dmoj;
mod folder;
mod formats;
mod id;
mod kattis;
pub mod listen;
mod merge;
pub mod paste;
mod place;
mod record;
mod referees;
mod roster;
mod rules;
mod settings;
pub mod statement;
mod store;
mod template;
mod yaml;

use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

pub use self::compete::missing_crates;
pub use self::formats::read;
pub use self::store::{Stored, create, store, store_all};
use crate::workspace::problem::Spec;

/// A problem on its way in, whatever it came from.
#[derive(Clone, Debug, Default)]
pub struct Incoming {
    pub title: Option<String>,
    pub url: Option<String>,
    /// The judge, contest or package that it belongs to. It tells apart problems with no `url`.
    pub group: Option<String>,
    /// The id to prefer when `url` does not give one. Any text will do.
    pub suggested_id: Option<String>,
    /// The judge, limits and comparison.
    pub spec: Spec,
    /// What a statement says of the input. With one, even an edited `problem.toml` gains what it lacks.
    pub description: Option<paste::Description>,
    pub interactive: bool,
    pub cases: Vec<IncomingCase>,
    /// Sample dialogues, which cannot be run: the judge's lines, and the solution's.
    pub transcripts: Vec<(String, String)>,
    /// The solution's source, to use in place of the template.
    pub solution: Option<String>,
    /// The crates that `solution` uses.
    pub crates: Vec<String>,
    /// The package's checker and interactor, until [`Self::attach`] takes them.
    pub offers: Vec<referees::Offer>,
    /// Their files from then on, by their paths from the folder of cases.
    pub attached: Vec<(PathBuf, String)>,
    /// Keeps the files of `cases` on disk, if they came out of an archive.
    pub unpacked: Vec<Arc<TempDir>>,
    /// What was left out or looks wrong.
    pub warnings: Vec<String>,
}

impl Incoming {
    fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }
}

/// One case of an [`Incoming`].
#[derive(Clone, Debug)]
pub struct IncomingCase {
    /// With no extension, and `/` after each group. Any text will do.
    pub name: String,
    pub input: Contents,
    pub expected: Option<Contents>,
}

/// What a case's file is to hold.
#[derive(Clone, Debug)]
pub enum Contents {
    Bytes(Vec<u8>),
    /// A file to copy, which must last until it is stored.
    File(PathBuf),
}

impl From<String> for Contents {
    fn from(text: String) -> Self {
        Self::Bytes(text.into_bytes())
    }
}
