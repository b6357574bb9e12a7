//! A problem: its solution, its folder of cases, and the `problem.toml` that lies there.

mod choices;
mod doubts;
mod extend;
mod spec;

use std::path::PathBuf;

use crate::base::shell::BONSAI;
use anyhow::{Result, ensure};

pub use self::choices::{Mode, Protocol, Referee};
pub use self::extend::extended;
pub use self::spec::Spec;
use super::id;

/// One solution in a workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The solution's path from `problems/`, with `_` for each `/` and no `.rs`.
    pub id: String,
    /// A file in `problems/`, or an attempt in `practice/`; absolute.
    pub source: PathBuf,
    /// A folder in `testcases/`, absolute. It need not exist.
    pub cases_dir: PathBuf,
}

impl Problem {
    /// The id without a second solution's tag.
    pub fn main_id(&self) -> &str {
        id::split(&self.id).0
    }

    /// `slow` for the second solution `ID.slow`.
    pub fn tag(&self) -> Option<&str> {
        id::split(&self.id).1
    }

    /// The name of the solution's Cargo binary.
    pub fn binary(&self) -> String {
        id::binary(&self.id)
    }

    /// The problem's own `problem.toml`, or an empty one.
    pub fn spec(&self) -> Result<Spec> {
        Ok(Spec::read(&self.cases_dir)?.unwrap_or_default())
    }

    /// For the commands that give the solution a fixed input, which cannot stand in for a dialogue.
    pub fn refuse_interactive(&self) -> Result<()> {
        ensure!(
            !self.spec()?.is_interactive(),
            "{} is interactive, and this command needs a solution that reads a fixed text\n\
             Add cases for its interactor to {}, and run `{BONSAI} test`.",
            self.id,
            self.cases_dir.display()
        );
        Ok(())
    }
}
