//! Hunting for an input that breaks a solution.
//!
//! A [`Rig`] holds the solution and the reference program, [`Inputs`] makes inputs, and [`hunt`]
//! joins them. Nothing here changes the workspace until the caller asks to [`save`] a find.

mod choice;
mod hunt;
mod inputs;
mod largest;
mod reference;
mod rig;
mod saving;
mod schedule;
mod shrinking;

use std::fmt;
use std::path::MAIN_SEPARATOR;

pub use self::choice::{Candidate, subject};
pub use self::hunt::{Effort, Phase, Report, hunt, shrunk};
pub use self::inputs::{Generated, Inputs, Request};
pub use self::largest::{Timing, Timings, largest_inputs, time_largest};
pub use self::reference::Reference;
pub use self::rig::{Find, Rig};
pub use self::saving::{Saved, save};
pub use self::schedule::Schedule;
use crate::judging::{Outcome, Verdict};
use crate::workspace::Workspace;

/// A build of one file names its sources in full, where Cargo's own start at the workspace's root.
fn with_short_paths(workspace: &Workspace, stderr: &str) -> String {
    let root = workspace.root().display();
    stderr.replace(&format!(" at {root}{MAIN_SEPARATOR}"), " at ")
}

/// The error when a program other than the solution fails, which is no find.
#[derive(Debug)]
pub struct Fault {
    /// Which program failed, and how.
    pub summary: String,
    /// What it was given to read, if anything.
    pub input: Option<Vec<u8>>,
    /// The end of its standard error.
    pub stderr: String,
}

impl Fault {
    /// The failure of a checker or an interactor, if that is what ended a run.
    pub fn of_referee(outcome: &Outcome, input: Option<&[u8]>) -> Option<Self> {
        let ruling = outcome.evidence.ruling.as_ref()?;
        (outcome.verdict == Verdict::JudgeError).then(|| Self {
            summary: format!("the {} failed: {}", ruling.by, ruling.exit),
            input: input.map(Vec::from),
            stderr: ruling.message.clone(),
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.summary)
    }
}

impl std::error::Error for Fault {}
