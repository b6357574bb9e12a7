//! Counting a solution's steps, which unlike its time are the same on every run.

use std::time::Duration;

use anyhow::Result;

use super::copy::Probed;
use super::instrument::Probe;
use crate::judging::Settings;
use crate::run::{Exit, Program, Quota, Usage};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// A copy of a solution with a counter at each loop, closure and function.
pub struct Meter {
    copy: Probed,
    quota: Quota,
}

/// What one run did.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The rounds of each loop, and the calls of each closure and function, as in [`Meter::lines`].
    pub counters: Vec<u64>,
    /// Their total. Work inside std and the library shows only in `usage`.
    pub steps: u64,
    /// The most calls of the solution's functions that were open at once, `main` included.
    pub depth: u64,
    /// Whether the run stopped itself; `exit` is then a success.
    pub over_budget: bool,
    pub exit: Exit,
    /// The copy's CPU time and memory. It has twice the problem's memory, and a larger stack.
    pub usage: Usage,
}

impl Meter {
    /// If the copy does not compile, the `ordinary` build takes its place: see [`Self::counts`].
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        ordinary: &Program,
        settings: &Settings,
    ) -> Result<Self> {
        let copy = Probed::build(workspace, problem, Probe::Count)?.unwrap_or_else(|| Probed {
            program: ordinary.clone(),
            sites: Vec::new(),
        });
        let quota = settings.quota();
        Ok(Self { copy, quota })
    }

    /// If not, a [`Reading`] has time and memory alone, and no budget stops a run.
    pub fn counts(&self) -> bool {
        !self.copy.sites.is_empty()
    }

    /// The line of each counter.
    pub fn lines(&self) -> Vec<usize> {
        self.copy.sites.iter().map(|site| site.line).collect()
    }

    /// Runs to the end, to the step after `budget`, or to the problem's time limit.
    pub fn count(&self, input: &[u8], budget: u64) -> Result<Reading> {
        self.count_within(input, budget, self.quota.cpu)
    }

    /// The same with another limit on CPU time, for work that no counter sees.
    pub fn count_within(&self, input: &[u8], budget: u64, cpu: Duration) -> Result<Reading> {
        let wall = self.quota.wall.max(cpu);
        let quota = Quota {
            cpu,
            wall,
            ..self.quota
        };
        let run = self.copy.run(input, budget, quota)?;
        let steps = run.tallies.iter().sum();
        Ok(Reading {
            counters: run.tallies,
            steps,
            depth: run.depth,
            over_budget: steps > budget,
            exit: run.exit,
            usage: run.usage,
        })
    }
}
