//! The program whose answers are taken as right: a brute force, or the solution behind an exercise.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::Fault;
use crate::build::Role;
use crate::judging;
use crate::run::{self, Exit, Program, Quota};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

#[derive(Clone, Debug)]
pub struct Reference {
    pub program: Program,
    /// What a message calls it.
    name: &'static str,
}

/// What a reference printed, and its CPU time.
pub struct Answer {
    pub text: Vec<u8>,
    pub cpu: Duration,
}

impl Reference {
    /// The problem's `brute.rs`, if it has one.
    pub fn brute_force(workspace: &Workspace, problem: &Problem) -> Result<Option<Self>> {
        let Some(source) = Role::BruteForce.find(&problem.cases_dir)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            program: Role::BruteForce.build(Some(workspace), &source)?,
            name: "the brute force",
        }))
    }

    pub fn solution(program: Program) -> Self {
        let name = "the reference";
        Self { program, name }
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
            let (mut text, cpu) = (Vec::new(), run.usage.cpu);
            run.stdout.read_to_end(&mut text)?;
            return Ok(Some(Answer { text, cpu }));
        }
        let (name, exit, stderr) = (self.name, run.exit, judging::tail(&run.stderr)?);
        if matches!(exit, Exit::TimedOut | Exit::TooMuchMemory)
            || judging::ran_out_of_memory(&stderr)
        {
            return Ok(None);
        }
        bail!(Fault {
            summary: format!("{name} crashed ({exit}), which says nothing about the solution"),
            input: Some(std::fs::read(input)?),
            stderr: super::with_short_paths(workspace, &stderr),
        })
    }
}
