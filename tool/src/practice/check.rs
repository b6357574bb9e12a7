//! Judging an attempt: on the cases, then on small inputs, then on the largest ones.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result, bail, ensure};

use crate::base::files;
use crate::build;
use crate::judging::diagnosis::{self, Overflow};
use crate::judging::{self, Outcome, Settings, Verdict};
use crate::run::Program;
use crate::stress::{self, Effort, Fault, Inputs, Reference, Rig};
use crate::workspace::caveats::Caveats;
use crate::workspace::problem::Problem;
use crate::workspace::{Workspace, cases};

/// The small inputs end after this many, or this long.
const RUNS: u64 = 500;
const TIME: Duration = Duration::from_secs(4);
/// An attempt is slow if it needs this many times the reference's time, and this much in all.
const SLOW_FACTOR: u32 = 3;
const SLOW_FLOOR: Duration = Duration::from_millis(100);

/// A part of the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Cases,
    Small,
    Largest,
}

/// News from a check in progress.
#[derive(Debug)]
pub enum News {
    Began(Stage),
    /// The attempt was right on this many inputs.
    Passed(Stage, usize),
    /// Why the cases are all that there is.
    NoInputs(Error),
    /// The reference itself breaks the limits on the largest input of this shape.
    Skipped(&'static str),
}

/// How a check ended.
#[derive(Debug)]
pub enum Ending {
    NotCompiled(Vec<String>),
    Failed(Box<Failure>),
    Accepted(Times),
}

/// The first input that the attempt failed, shrunk if it is a small one.
#[derive(Debug)]
pub struct Failure {
    pub stage: Stage,
    /// Its case names files that outlast the check.
    pub outcome: Outcome,
    pub overflow: Option<Overflow>,
    pub settings: Settings,
    /// Why its input may be illegal, if that was generated.
    pub caveats: Caveats,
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

    fn note(&mut self, attempt: Duration, reference: Duration) {
        self.attempt = self.attempt.max(attempt);
        self.reference = self.reference.max(reference);
    }
}

/// Judges `attempt` against the solution of the same id. The same seed gives the same inputs.
///
/// An error is a fault of the reference or the set-up. Only the target folder is written to.
pub fn check(
    workspace: &Workspace,
    attempt: &Problem,
    seed: u64,
    mut news: impl FnMut(News),
) -> Result<Ending> {
    let problem = workspace.problem(&attempt.id);
    let mut built = build::build(workspace, &[attempt.clone(), problem.clone()], |_, _| ())?;
    let (program, reference) = match (built.remove(0), built.remove(0)) {
        (Err(errors), _) => return Ok(Ending::NotCompiled(errors)),
        (_, Err(_)) => bail!(broken_reference(&problem, "does not compile")),
        (Ok(own), Ok(other)) => (own, Reference::solution(other)),
    };
    let mut check = Check {
        settings: Settings::for_problem(workspace, &problem)?,
        workspace,
        attempt,
        program,
        reference,
        seed,
        times: Times::default(),
        accepted: 0,
    };
    let mut failure = check.stage(Stage::Cases, &mut news, Check::cases)?;
    if failure.is_none() && check.settings.interactor.is_none() {
        match Inputs::for_problem(workspace, &problem, &problem.source) {
            Ok(inputs) => {
                failure = check.generated(&inputs, &mut news)?;
                if let Some(failure) = &mut failure {
                    failure.caveats = inputs.caveats(&problem)?;
                }
            }
            // Limits that are set but broken must not make the check a lenient one.
            Err(error) if !problem.spec()?.input.0.is_empty() => return Err(error),
            Err(error) => news(News::NoInputs(error)),
        }
    }
    if let Some(failure) = failure {
        return Ok(Ending::Failed(Box::new(failure)));
    }
    ensure!(
        check.accepted > 0,
        "nothing was checked; add NAME.in and NAME.out to {}",
        problem.cases_dir.display()
    );
    Ok(Ending::Accepted(check.times))
}

fn broken_reference(Problem { id, .. }: &Problem, fault: &str) -> String {
    format!("the reference {fault}, so it cannot judge an attempt; see `bonsai test {id}`")
}

/// An outcome that is the attempt's failure, and the overflow behind it if that is known.
type Miss = Option<(Outcome, Option<Overflow>)>;

struct Check<'a> {
    workspace: &'a Workspace,
    attempt: &'a Problem,
    program: Program,
    reference: Reference,
    settings: Settings,
    seed: u64,
    times: Times,
    /// On how many inputs the attempt has been right.
    accepted: usize,
}

impl Check<'_> {
    fn stage<N: FnMut(News)>(
        &mut self,
        stage: Stage,
        news: &mut N,
        work: impl FnOnce(&mut Self, &mut N) -> Result<Miss>,
    ) -> Result<Option<Failure>> {
        news(News::Began(stage));
        let before = self.accepted;
        let Some((outcome, overflow)) = work(self, news)? else {
            news(News::Passed(stage, self.accepted - before));
            return Ok(None);
        };
        if let Some(fault) = Fault::of_referee(&outcome, None) {
            bail!(fault);
        }
        Ok(Some(Failure {
            caveats: Caveats::default(),
            stage,
            outcome,
            overflow,
            settings: self.settings.clone(),
        }))
    }

    fn generated(
        &mut self,
        inputs: &Inputs,
        news: &mut impl FnMut(News),
    ) -> Result<Option<Failure>> {
        match self.stage(Stage::Small, news, |check, _| check.small(inputs))? {
            None => self.stage(Stage::Largest, news, |it, news| it.largest(inputs, news)),
            failure => Ok(failure),
        }
    }

    fn cases(&mut self, _: &mut impl FnMut(News)) -> Result<Miss> {
        for case in cases::discover(&self.attempt.cases_dir)?.cases {
            let model = judging::judge_case(&self.reference.program, &case, &self.settings)?;
            ensure!(
                !model.verdict.is_failure(),
                broken_reference(self.attempt, &format!("fails the case {}", case.name))
            );
            let outcome = judging::judge_case(&self.program, &case, &self.settings)?;
            if let miss @ Some(_) = self.tally(outcome, model.usage.cpu)? {
                return Ok(miss);
            }
        }
        Ok(None)
    }

    fn small(&mut self, inputs: &Inputs) -> Result<Miss> {
        let (source, reference) = (&self.attempt.source, Some(self.reference.clone()));
        let Ok(mut rig) = Rig::new(self.workspace, source, reference, self.settings.clone())?
        else {
            bail!("{} has changed, and no longer compiles", source.display());
        };
        let effort = Effort {
            seed: self.seed,
            runs: RUNS,
            time: Some(TIME),
        };
        let report = stress::hunt(&mut rig, inputs, effort, |_| ())?;
        self.accepted += report.accepted as usize;
        let Some(mut find) = report.find else {
            return Ok(None);
        };
        let case = &mut find.outcome.case;
        case.name = "shrunk".to_owned();
        case.input = self.keep("in", &find.input)?;
        case.expected = Some(self.keep("out", &find.answer.unwrap_or_default())?);
        Ok(Some((find.outcome, find.overflow)))
    }

    fn largest(&mut self, inputs: &Inputs, news: &mut impl FnMut(News)) -> Result<Miss> {
        for (shape, seed, request) in stress::largest_inputs(inputs, self.seed) {
            let text = inputs.make(seed, request)?.text;
            let input = self.keep("in", &text)?;
            let quota = self.settings.quota();
            let model = self.reference.answer(self.workspace, &input, &quota)?;
            let Some(model) = model.filter(|it| it.cpu <= self.settings.time_limit) else {
                news(News::Skipped(shape));
                continue;
            };
            let answer = self.keep("out", &model.text)?;
            let mut outcome =
                judging::judge_files(&self.program, &input, Some(&answer), &self.settings)?;
            outcome.case.name = shape.to_owned();
            if let miss @ Some(_) = self.tally(outcome, model.cpu)? {
                return Ok(miss);
            }
        }
        Ok(None)
    }

    fn tally(&mut self, outcome: Outcome, reference: Duration) -> Result<Miss> {
        if outcome.verdict.is_failure() {
            let (source, outcomes) = (&self.attempt.source, std::slice::from_ref(&outcome));
            let overflow =
                diagnosis::find_overflow(self.workspace, source, &self.settings, outcomes)?;
            return Ok(Some((outcome, overflow)));
        }
        self.accepted += usize::from(outcome.verdict == Verdict::Accepted);
        self.times.note(outcome.usage.cpu, reference);
        Ok(None)
    }

    /// Writes the latest generated input or its answer where the user can run it again.
    fn keep(&self, extension: &str, text: &[u8]) -> Result<PathBuf> {
        let name = format!("practice/{}.{extension}", self.attempt.id);
        let path = self.workspace.target_dir().join(name);
        files::write_atomic(&path, text)?;
        Ok(path)
    }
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
