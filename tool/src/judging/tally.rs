//! What a test run comes to.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::{Outcome, Plan, Verdict};

/// The totals of a test run.
#[derive(Default)]
pub struct Tally<'a> {
    /// How many cases got each verdict; a solution that does not compile counts as one.
    pub verdicts: BTreeMap<Verdict, usize>,
    pub passed: Vec<&'a str>,
    pub failed: Vec<&'a str>,
    /// Problems with no case that has an expected output.
    pub unchecked: Vec<&'a str>,
}

impl<'a> Tally<'a> {
    pub fn new(plans: &'a [Plan], outcomes: &[Vec<Outcome>]) -> Self {
        let mut tally = Self::default();
        for (plan, outcomes) in plans.iter().zip(outcomes) {
            let verdicts: Vec<Verdict> = match plan.program {
                Ok(_) => outcomes.iter().map(|outcome| outcome.verdict).collect(),
                Err(_) => vec![Verdict::CompileError],
            };
            let group = if verdicts.iter().any(|verdict| verdict.is_failure()) {
                &mut tally.failed
            } else if verdicts.contains(&Verdict::Accepted) {
                &mut tally.passed
            } else {
                &mut tally.unchecked
            };
            group.push(&plan.problem.id);
            for verdict in verdicts {
                *tally.verdicts.entry(verdict).or_default() += 1;
            }
        }
        tally
    }

    /// Whether the run passed. An error means that it says nothing about the solutions.
    pub fn passes(&self) -> Result<bool> {
        ensure!(
            !self.verdicts.contains_key(&Verdict::JudgeError),
            "a checker or an interactor failed, so a JE says nothing about the solution"
        );
        ensure!(
            !self.passed.is_empty() || !self.failed.is_empty(),
            "nothing was checked: no case has both an input and an expected output, or a way to judge it"
        );
        Ok(self.failed.is_empty())
    }
}
