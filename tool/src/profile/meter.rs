//! Counting a solution's steps, which unlike its time are the same on every run.

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;

use super::copy::Probed;
use super::instrument::{Probe, Site};
use crate::base::syntax::token::{Token, TokenRun};
use crate::judging::Settings;
use crate::run::{Exit, Program, Quota, Usage};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// A copy of a solution with a counter at each loop, closure and function.
pub struct Meter {
    copy: Probed,
    quota: Quota,
    work: Cell<Duration>,
}

/// About how long a quiet machine takes to make an input with the unoptimised tool, and to run it.
pub(super) fn work(input: &[u8], usage: &Usage) -> Duration {
    Duration::from_nanos(3_000_000 + 200 * input.len() as u64) + usage.cpu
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
        let work = Cell::default();
        Ok(Self { copy, quota, work })
    }

    /// The [`work`] of all its runs so far.
    pub(super) fn work(&self) -> Duration {
        self.work.get()
    }

    /// If not, a [`Reading`] has time and memory alone, and no budget stops a run.
    pub fn counts(&self) -> bool {
        !self.copy.sites.is_empty()
    }

    /// The line of each counter.
    pub fn lines(&self) -> Vec<usize> {
        self.copy.sites.iter().map(|site| site.line).collect()
    }

    /// Whether any function of the solution calls itself.
    pub fn recurses(&self) -> bool {
        self.copy.sites.iter().any(is_recursive)
    }

    /// How often such functions were called.
    pub fn recursive_calls(&self, reading: &Reading) -> u64 {
        let counted = self.copy.sites.iter().zip(&reading.counters);
        counted.filter(|it| is_recursive(it.0)).map(|it| it.1).sum()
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
        self.work.set(self.work() + work(input, &run.usage));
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

/// Whether the site is a function with a call of its own name in it, on `self` if it is a method.
fn is_recursive(site: &Site) -> bool {
    fn calls(run: &'static [Token], name: &str) -> bool {
        (0..run.len()).any(|at| {
            let is_others = at > 1
                && (run.has(at - 1, ".") || run.has(at - 1, "::"))
                && !["self", "Self"].contains(&run[at - 2].text);
            run.has(at, name) && run.has(at + 1, "(") && !is_others || calls(run[at].inner, name)
        })
    }
    let function = site.function.filter(|_| site.code.has(0, "fn"));
    function.is_some_and(|it| it.body().is_some_and(|body| calls(body.inner, it.name)))
}
