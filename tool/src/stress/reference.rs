//! The program whose answers are taken as right: a brute force, or another solution.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::{Candidate, Fault};
use crate::build::{self, EditedCopy, Flavor, Role};
use crate::judging;
use crate::run::{self, Exit, Program, Quota};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

const SOLUTION: &str = "the reference";

#[derive(Clone, Debug)]
pub struct Reference {
    pub program: Program,
    /// What a message calls it, such as `brute.py`.
    pub name: String,
    /// What it is to the solution.
    role: &'static str,
    /// What it was built from, if it is a `fn brute()`.
    copy: Option<EditedCopy>,
}

/// What a reference printed, and how long it took.
pub struct Answer {
    pub text: Vec<u8>,
    pub cpu: Duration,
    pub wall: Duration,
}

impl Reference {
    /// The problem's own brute force, in whichever form it has one.
    pub fn brute_force(workspace: &Workspace, problem: &Problem) -> Result<Option<Self>> {
        match Candidate::all(workspace, problem, None)?.first() {
            Some(candidate) => Self::build(workspace, problem, candidate),
            None => Ok(None),
        }
    }

    /// Gives nothing for a `fn brute()` in a solution that does not compile, which is the
    /// solution's failure.
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        candidate: &Candidate,
    ) -> Result<Option<Self>> {
        let (name, flavor) = (candidate.name(), Flavor::OverflowChecks);
        let (program, copy) = match candidate {
            Candidate::Other(path) | Candidate::File(path) => {
                (Role::BruteForce.build(Some(workspace), path)?, None)
            }
            Candidate::Function(text) => {
                let copy = EditedCopy::write(workspace, problem, &name, text)?;
                match copy.build(workspace, flavor)? {
                    Ok(program) => (program, Some(copy)),
                    Err(_) if build::file(workspace, &problem.source, flavor)?.is_err() => {
                        return Ok(None);
                    }
                    Err(errors) => bail!(
                        "{name} does not compile in the place of `main`\n{}",
                        errors.concat().trim_end()
                    ),
                }
            }
        };
        let role = match candidate {
            Candidate::Other(_) => SOLUTION,
            _ => "the brute force",
        };
        Ok(Some(Self {
            program,
            name,
            role,
            copy,
        }))
    }

    /// The solution behind an exercise.
    pub fn solution(program: Program) -> Self {
        Self {
            program,
            name: SOLUTION.to_owned(),
            role: SOLUTION,
            copy: None,
        }
    }

    /// How the report of its failure begins.
    pub(super) fn subject(&self) -> String {
        match &*self.name {
            SOLUTION => self.name.clone(),
            name => format!("{name}: {}", self.role),
        }
    }

    /// The answer for the file `input`, unless that takes more time or memory than `quota` gives.
    /// A crash is a [`Fault`].
    pub fn answer(
        &self,
        workspace: &Workspace,
        input: &Path,
        quota: &Quota,
    ) -> Result<Option<Answer>> {
        let mut run = run::run(&self.program, File::open(input)?, quota)?;
        if run.exit == Exit::Code(0) {
            let (mut text, cpu, wall) = (Vec::new(), run.usage.cpu, run.usage.wall);
            run.stdout.read_to_end(&mut text)?;
            return Ok(Some(Answer { text, cpu, wall }));
        }
        let (name, exit, mut stderr) = (self.subject(), run.exit, judging::tail(&run.stderr)?);
        if matches!(exit, Exit::TimedOut | Exit::TooMuchMemory)
            || judging::ran_out_of_memory(&stderr)
        {
            return Ok(None);
        }
        if let Some(copy) = &self.copy {
            stderr = copy.renamed(&stderr);
        }
        bail!(Fault {
            summary: format!("{name} crashed ({exit}), which says nothing about the solution"),
            input: Some(std::fs::read(input)?),
            stderr: super::with_short_paths(workspace, &stderr),
        })
    }
}
