//! The order of the course, and which problem is next.

use anyhow::{Error, Result};

use super::history::History;
use super::{Date, Progress, Readiness};
use crate::workspace::Workspace;
use crate::workspace::problem::{Problem, Spec};

/// From the bottom up. A problem is on the rung that its first tag names.
pub const RUNGS: [&str; 10] = [
    "traversal",
    "graph search",
    "enumeration",
    "choose and simulate",
    "pruning",
    "branch and bound",
    "exact cover",
    "memoisation",
    "topological order",
    "decomposition",
];

/// A problem, with its place and progress.
#[derive(Debug)]
pub struct Step {
    pub problem: Problem,
    pub spec: Spec,
    /// An index into [`RUNGS`].
    pub rung: Option<usize>,
    pub progress: Progress,
    /// Why its `problem.toml` cannot be read, in which case `spec` is empty.
    pub fault: Option<Error>,
}

/// Every problem: the ladder by rung and difficulty, then the others.
pub fn steps(workspace: &Workspace) -> Result<Vec<Step>> {
    let history = History::read(workspace)?;
    let step = |problem: Problem| {
        let (spec, fault) = match problem.spec() {
            Ok(spec) => (spec, None),
            Err(fault) => (Spec::default(), Some(fault)),
        };
        let rung = |tag: &String| RUNGS.iter().position(|it| it.eq_ignore_ascii_case(tag));
        Step {
            rung: spec.tags.first().and_then(rung),
            progress: history.progress(&problem.id),
            problem,
            spec,
            fault,
        }
    };
    let mut steps: Vec<Step> = workspace
        .distinct_problems(|_| ())?
        .into_iter()
        .map(step)
        .collect();
    steps.sort_by_key(|step| match step.rung {
        Some(rung) => (rung, step.spec.difficulty.unwrap_or(u8::MAX)),
        None => (RUNGS.len(), 0),
    });
    Ok(steps)
}

/// An unfinished round, else the problem that has been due longest, else the lowest new one.
pub fn next(steps: &[Step], today: Date) -> Option<&Step> {
    let urgency = |step: &Step| match step.progress.state(today) {
        Readiness::Started => Some((0, today)),
        Readiness::Due(date) => Some((1, date)),
        Readiness::New if step.rung.is_some() => Some((2, today)),
        Readiness::New | Readiness::Waiting(_) => None,
    };
    let candidates = steps.iter().filter(|step| urgency(step).is_some());
    candidates.min_by_key(|step| urgency(step))
}
