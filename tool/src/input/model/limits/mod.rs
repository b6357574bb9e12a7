//! The limits under `[input]` in `problem.toml`, whose syntax is in docs/input.md.

pub mod cells;
mod check;
mod domain;
mod entries;
mod graphs;
mod needs;
mod outlook;
pub mod path;
pub mod primes;
mod promises;
mod read;
pub mod rule;
mod scope;
mod structure;
mod syntax;
#[cfg(test)]
pub(in crate::input) mod tests;

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

pub use self::check::list;
pub use self::domain::{Domain, LARGEST};
pub use self::entries::Entries;
pub use self::graphs::{has_round_trip, is_tree};
pub use self::outlook::{Factor, Outlook, SizeRole};
use self::rule::RuleNode;
pub use self::scope::Scope;
pub use self::structure::{arrange, number, sort_key};
pub use self::syntax::expression;
use super::value::Input;
use crate::base::names::listed;
use crate::input::model::format::Format;

/// A format with a limit on everything that it reads.
#[derive(Clone, Debug)]
pub struct Limits {
    format: Format,
    nodes: Vec<RuleNode>,
    outlooks: Vec<Outlook>,
    path: PathBuf,
}

impl Limits {
    /// Reads the limits for `format`, which stand in the file `path`. If some are absent, the error is a [`Missing`].
    ///
    /// Limits that contradict each other only through their variables fail when an input is made.
    pub fn new(format: &Format, entries: &Entries, path: &Path) -> Result<Self> {
        let in_file = |error: anyhow::Error| match error.is::<Missing>() {
            true => error,
            false => anyhow!("{}: {error}", path.display()),
        };
        let entries = entries.with_selectors(format);
        let mut reader = read::Reader::new(format, &entries.0).map_err(in_file)?;
        let nodes = reader.nodes(&format.items).map_err(in_file)?;
        let mut format = format.clone();
        format.layout.set_decimals(&format.items, &reader.decimals);
        Ok(Self {
            format,
            nodes,
            outlooks: reader.planner.outlooks,
            path: path.to_owned(),
        })
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    /// One for each item of the format.
    pub fn nodes(&self) -> &[RuleNode] {
        &self.nodes
    }

    /// One for each set of numbers, by its id.
    pub fn outlooks(&self) -> &[Outlook] {
        &self.outlooks
    }

    /// The file that has the limits.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Finds the first value that breaks a limit, or that does not fit the format.
    pub fn check(&self, input: &Input) -> Result<(), Violation> {
        check::Checker::new(self.outlooks.len()).nodes(&self.nodes, input)
    }
}

/// The variables that have no limit, in the order that they are read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    pub variables: Vec<String>,
}

impl fmt::Display for Missing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[input] has no limit for {}", listed(&self.variables))
    }
}

impl std::error::Error for Missing {}

/// How an input breaks a limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub variable: String,
    /// A whole sentence that names the variable, such as "`a[2]` is 0, outside 1..=9".
    pub message: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Violation {}
