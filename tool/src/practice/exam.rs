//! The inputs that a program must get right, from the cases to those made against it.

use std::time::Duration;

use anyhow::{Error, Result, ensure};

use super::desk::Desk;
use super::papers::{self, Paper, Papers};
use crate::base::shell::BONSAI;
use crate::judging::{self, Outcome, Settings};
use crate::profile::{self, Meter, Search, Slowest};
use crate::run::Program;
use crate::stress::{Inputs, Reference, Request};
use crate::workspace::problem::Problem;
use crate::workspace::{Workspace, cases};

const SEARCH_TIME: Duration = Duration::from_millis(1500);
/// An attempt is slow if it needs this many times the reference's time, and this much in all.
const SLOW_FACTOR: u32 = 3;
const SLOW_FLOOR: Duration = Duration::from_millis(100);

/// A part of the exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Cases,
    Small,
    Corners,
    Largest,
    /// The input on which a search found this very program slowest.
    Slowest,
}

/// News from an exam in progress.
#[derive(Debug)]
pub enum News {
    Began(Stage),
    /// The program was right on this many new inputs.
    Passed(Stage, usize),
    /// Why the cases are all that there is.
    NoInputs(Error),
    /// The reference itself breaks the limits on the largest input of this shape.
    Skipped(&'static str),
}

/// The CPU time of each program's slowest run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    pub attempt: Duration,
    pub reference: Duration,
}

impl Times {
    pub fn is_slow(&self) -> bool {
        self.attempt > SLOW_FLOOR.max(SLOW_FACTOR * self.reference)
    }
}

/// The first input that a program failed.
#[derive(Debug)]
pub struct Miss {
    pub stage: Stage,
    /// The files of a generated case last as long as the exam.
    pub outcome: Outcome,
    /// The seed and the request of a small input.
    pub origin: Option<(u64, Request)>,
}

/// How a program did.
#[derive(Default)]
pub struct Marks {
    pub miss: Option<Miss>,
    pub times: Times,
    /// Where it took longest.
    pub(super) hardest: Option<Paper>,
    /// What the search found, if it came to that.
    pub(super) slowest: Option<Slowest>,
    /// On how many inputs it was right.
    pub(super) passed: usize,
    /// The largest of those, each with its CPU time.
    pub(super) large: Vec<(Paper, Duration)>,
}

/// One problem's exam. The same seed gives the same inputs, as far as the time allows.
pub struct Exam<'a> {
    pub(super) workspace: &'a Workspace,
    pub settings: Settings,
    pub(super) reference: Reference,
    pub(super) inputs: Option<Inputs>,
    /// Why there are no `inputs`, until that has been told.
    excuse: Option<Error>,
    pub(super) cases: Vec<Paper>,
    pub(super) papers: Papers<'a>,
    pub(super) seed: u64,
}

pub(super) fn broken_reference(Problem { id, .. }: &Problem, fault: &str) -> String {
    format!("the reference {fault}, so it cannot judge an attempt; see `{BONSAI} test {id}`")
}

impl<'a> Exam<'a> {
    /// `reference` is the build of `problem`. An error is a fault of that or of the set-up.
    pub fn new(
        workspace: &'a Workspace,
        problem: &Problem,
        reference: Program,
        seed: u64,
    ) -> Result<Self> {
        let settings = Settings::for_problem(workspace, problem)?;
        let mut cases = Vec::new();
        for case in cases::discover(&problem.cases_dir)?.cases {
            let model = judging::judge_case(&reference, &case, &settings)?;
            ensure!(
                !model.verdict.is_failure(),
                broken_reference(problem, &format!("fails the case {}", case.name))
            );
            let reference = model.usage.cpu;
            cases.push(Paper { case, reference });
        }
        let (mut inputs, mut excuse) = (None, None);
        if settings.interactor.is_none() {
            match Inputs::for_problem(workspace, problem, &problem.source) {
                Ok(made) => inputs = Some(made),
                // Limits that are set but broken must not make the check a lenient one.
                Err(error) if !problem.spec()?.input.0.is_empty() => return Err(error),
                Err(error) => excuse = Some(error),
            }
        }
        let reference = Reference::solution(reference);
        Ok(Self {
            papers: Papers::new(workspace, reference.clone(), settings.clone())?,
            workspace,
            settings,
            reference,
            inputs,
            excuse,
            cases,
            seed,
        })
    }

    /// Puts `program`, the build of `solution`, to one input after another until it fails.
    pub fn sit(
        &mut self,
        solution: &Problem,
        program: &Program,
        mut news: impl FnMut(News),
    ) -> Result<Marks> {
        let mut desk = Desk::new(program, &self.settings);
        desk.stage(Stage::Cases, &mut news, |desk, _| {
            (self.cases.iter()).try_for_each(|paper| desk.put(paper, &paper.case.name).map(drop))
        })?;
        let (papers, seed) = (&mut self.papers, self.seed);
        let Some(inputs) = &self.inputs else {
            self.excuse.take().map(News::NoInputs).map(news);
            return desk.finish();
        };
        desk.stage(Stage::Small, &mut news, |desk, _| {
            desk.small(papers, inputs, seed)
        })?;
        desk.stage(Stage::Corners, &mut news, |desk, _| {
            desk.corners(papers, inputs, seed)
        })?;
        desk.stage(Stage::Largest, &mut news, |desk, news| {
            desk.largest(papers, inputs, seed, news)
        })?;
        desk.stage(Stage::Slowest, &mut news, |desk, _| {
            let meter = Meter::build(self.workspace, solution, program, &self.settings)?;
            let slowest = slowest(&meter, program, &self.settings, inputs, seed)?;
            if let Some(paper) = papers.of(&slowest.text)? {
                desk.put(&paper, &slowest.description)?;
            }
            desk.marks.slowest = Some(slowest);
            Ok(())
        })?;
        desk.finish()
    }
}

pub(super) fn slowest(
    meter: &Meter,
    ordinary: &Program,
    settings: &Settings,
    inputs: &Inputs,
    seed: u64,
) -> Result<Slowest> {
    let search = Search {
        meter,
        ordinary,
        settings,
        inputs,
        seed,
        time: SEARCH_TIME,
        patience: papers::PATIENCE,
    };
    profile::search(search, |_| ())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_time_that_is_long_and_far_behind_is_slow() {
        for (attempt, reference, is_slow) in [(90, 1, false), (900, 400, false), (400, 100, true)] {
            let times = Times {
                attempt: Duration::from_millis(attempt),
                reference: Duration::from_millis(reference),
            };
            assert_eq!(times.is_slow(), is_slow);
        }
    }
}
