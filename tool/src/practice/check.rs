//! Judging an attempt by its problem's exam, and finding what there is to learn from the result.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::exam::{Exam, Miss, News, Stage, Times, broken_reference};
use super::mistakes;
use super::papers::Paper;
use super::slowness::{self, Slowness};
use crate::base::files;
use crate::build;
use crate::bundle::{Bundler, Rejection};
use crate::judging::diagnosis::{self, Overflow};
use crate::judging::{Outcome, Settings, Verdict};
use crate::run::Program;
use crate::stress::{self, Rig};
use crate::workspace::Workspace;
use crate::workspace::caveats::Caveats;
use crate::workspace::problem::Problem;

/// How a check ended.
#[derive(Debug)]
pub enum Ending {
    NotCompiled(Vec<String>),
    Failed(Box<Failure>),
    Accepted(Box<Acceptance>),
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
    /// The questions of the known mistakes that fail in the same way.
    pub lessons: Vec<String>,
    pub slowness: Option<Slowness>,
}

#[derive(Debug)]
pub struct Acceptance {
    pub times: Times,
    pub settings: Settings,
    pub slowness: Option<Slowness>,
    /// Why the problem's judge would not compile it.
    pub refusal: Option<String>,
}

/// Judges `attempt` against the solution of the same id. The same seed gives the same inputs.
///
/// An error is a fault of the reference or the set-up. Only the target folder is written to.
pub fn check(
    workspace: &Workspace,
    attempt: &Problem,
    seed: u64,
    news: impl FnMut(News),
) -> Result<Ending> {
    let problem = workspace.problem(&attempt.id);
    let mut built = build::build(workspace, &[attempt.clone(), problem.clone()], |_, _| ())?;
    let (program, reference) = match (built.remove(0), built.remove(0)) {
        (Err(errors), _) => return Ok(Ending::NotCompiled(errors)),
        (_, Err(_)) => bail!(broken_reference(&problem, "does not compile")),
        (Ok(own), Ok(other)) => (own, other),
    };
    let mut exam = Exam::new(workspace, &problem, reference, seed)?;
    let marks = exam.sit(attempt, &program, news)?;
    let can_study = exam.settings.interactor.is_none();
    if let Some(miss) = marks.miss {
        let mut failure = explain(&mut exam, attempt, &program, miss, &marks.large)?;
        if can_study && failure.outcome.verdict == Verdict::TimeLimitExceeded {
            let input = &failure.outcome.case.input;
            let slowness = slowness::study(&exam, attempt, &program, input, marks.slowest)?;
            failure.slowness = Some(slowness);
        }
        return Ok(Ending::Failed(Box::new(failure)));
    }
    ensure!(
        marks.passed > 0,
        "nothing was checked; add NAME.in and NAME.out to {}",
        problem.cases_dir.display()
    );
    let slowness = (marks.hardest.filter(|_| can_study && marks.times.is_slow()))
        .map(|paper| slowness::study(&exam, attempt, &program, &paper.case.input, marks.slowest));
    Ok(Ending::Accepted(Box::new(Acceptance {
        times: marks.times,
        slowness: slowness.transpose()?,
        refusal: refusal(workspace, attempt, &exam.settings)?,
        settings: exam.settings,
    })))
}

fn explain(
    exam: &mut Exam,
    attempt: &Problem,
    program: &Program,
    miss: Miss,
    large: &[(Paper, Duration)],
) -> Result<Failure> {
    let (workspace, source, settings) = (exam.workspace, &attempt.source, exam.settings.clone());
    let (mut outcome, mut find, mut caveats) = (miss.outcome, None, Caveats::default());
    if let (Some(inputs), Some((seed, request))) = (&exam.inputs, miss.origin) {
        let reference = Some(exam.reference.clone());
        let Ok(mut rig) = Rig::new(workspace, source, reference, settings.clone())? else {
            bail!("{} has changed, and no longer compiles", source.display());
        };
        find = stress::shrunk(&mut rig, inputs, seed, request)?;
    }
    let keep = |extension: &str, text: &[u8]| -> Result<PathBuf> {
        let name = format!("practice/{}.{extension}", attempt.id);
        let path = workspace.target_dir().join(name);
        files::write_atomic(&path, text)?;
        Ok(path)
    };
    let overflow = match find {
        Some(find) => {
            outcome = find.outcome;
            outcome.case.name = "shrunk".to_owned();
            outcome.case.input = keep("in", &find.input)?;
            outcome.case.expected = Some(keep("out", &find.answer.unwrap_or_default())?);
            find.overflow
        }
        None => {
            if let (true, Some(answer)) = (miss.stage != Stage::Cases, &outcome.case.expected) {
                outcome.case.expected = Some(keep("out", &fs::read(answer)?)?);
                outcome.case.input = keep("in", &fs::read(&outcome.case.input)?)?;
            }
            let outcomes = std::slice::from_ref(&outcome);
            diagnosis::find_overflow(workspace, source, &settings, outcomes)?
        }
    };
    let problem = workspace.problem(&attempt.id);
    if let (Some(inputs), true) = (&exam.inputs, miss.stage != Stage::Cases) {
        caveats = inputs.caveats(&problem)?;
    }
    // Every mistake passes the samples.
    let lessons = match miss.stage == Stage::Cases && outcome.case.is_sample() {
        true => Vec::new(),
        false => mistakes::lessons(exam, &problem, program, &outcome, large)?,
    };
    Ok(Failure {
        stage: miss.stage,
        outcome,
        overflow,
        settings,
        caveats,
        lessons,
        slowness: None,
    })
}

/// What `bonsai bundle` would say of compiling the attempt for its judge, if that fails.
fn refusal(
    workspace: &Workspace,
    attempt: &Problem,
    settings: &Settings,
) -> Result<Option<String>> {
    let (judges, spec) = (workspace.judges()?, attempt.spec()?);
    let judge = judges.for_problem(&attempt.id, &spec)?;
    let proof = Bundler::new(workspace, &attempt.source, judge)
        .and_then(|bundler| bundler.prove(&bundler.bundle(false)?, None, &[], settings));
    // Any other trouble is no fault of the attempt, and `bonsai bundle` tells of it.
    let rejection = proof.err().and_then(|error| error.downcast().ok());
    Ok(rejection.map(|Rejection(reason)| reason))
}
