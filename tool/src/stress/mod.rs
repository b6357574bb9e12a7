//! Hunting for an input that breaks a solution.
//!
//! A [`Rig`] holds the solution and the reference program, [`Inputs`] makes inputs, and [`hunt`]
//! joins them. Nothing here changes the workspace until the caller asks to [`save`] a find.

mod hunt;
mod inputs;
mod largest;
mod rig;
mod saving;
mod schedule;

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail, ensure};

pub use self::hunt::{Effort, Progress, Report, hunt};
pub use self::inputs::{Generated, Inputs, Request};
pub use self::largest::{Timing, largest_inputs, time_largest};
pub use self::rig::{Find, Rig};
pub use self::saving::{Saved, save};
use crate::build::{self, Built, Flavor};
use crate::run::Program;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// The problem's `brute.rs`, if it has one. It is built with overflow checks, so that it cannot
/// give a wrapped answer.
pub fn brute_force(workspace: &Workspace, problem: &Problem) -> Result<Option<Program>> {
    helper(workspace, problem, "brute.rs", Flavor::OverflowChecks)
}

/// Refuses a problem whose input is a dialogue.
pub fn refuse_interactive(problem: &Problem) -> Result<()> {
    ensure!(
        problem.spec()?.interactor.is_none(),
        "{} is interactive, and inputs are generated only for a solution that reads a fixed text\n\
         Add cases for its interactor to {}, and run `bonsai test`.",
        problem.id,
        problem.cases_dir.display()
    );
    Ok(())
}

/// Builds the file of this name, in any letter case, beside the problem's cases.
fn helper(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    flavor: Flavor,
) -> Result<Option<Program>> {
    let named = |path: &Path| {
        path.file_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let files = crate::base::files::list(&problem.cases_dir)?;
    let Some(source) = files.iter().find(|path| named(path)) else {
        return Ok(None);
    };
    match build::file(workspace, source, flavor)? {
        Built::Executable(path) => Ok(Some(Program::new(path))),
        Built::Failed(errors) => bail!(
            "{} does not compile\n{}",
            workspace.relative(source).display(),
            errors.concat().trim_end()
        ),
    }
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

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.summary)
    }
}

impl std::error::Error for Fault {}
