//! Why an attempt is slow: how its time grows, where it goes, and how much it searches.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::exam::{self, Exam};
use crate::profile::{self, Growth, HotLine, Meter, Slowest};
use crate::run::{Exit, Program};
use crate::workspace::problem::Problem;

/// Each part is missing if it could not be measured.
#[derive(Debug)]
pub struct Slowness {
    pub growth: Option<Growth>,
    pub hot_line: Option<HotLine>,
    pub calls: Option<Calls>,
}

/// How often each program called its recursive functions, on the same input.
#[derive(Clone, Copy, Debug)]
pub struct Calls {
    pub attempt: u64,
    /// If not, the attempt would have made more.
    pub has_finished: bool,
    pub reference: u64,
}

/// Looks into `program`, the build of `attempt`, which is slow on the file `input`.
pub(super) fn study(
    exam: &Exam,
    attempt: &Problem,
    program: &Program,
    input: &Path,
    slowest: Option<Slowest>,
) -> Result<Slowness> {
    let (workspace, settings, input) = (exam.workspace, &exam.settings, fs::read(input)?);
    let meter = Meter::build(workspace, attempt, program, settings)?;
    let slowest = match (slowest, &exam.inputs) {
        (None, Some(inputs)) => Some(exam::slowest(&meter, program, settings, inputs, exam.seed)?),
        (slowest, _) => slowest,
    };
    let growth = slowest.map(|it| it.growth(program, &meter, settings));
    let hot_lines = profile::hot_lines(workspace, attempt, settings, &input)?;
    Ok(Slowness {
        growth: growth.transpose()?.flatten(),
        hot_line: hot_lines.into_iter().flatten().next(),
        calls: calls(exam, &workspace.problem(&attempt.id), &meter, &input)?,
    })
}

fn calls(exam: &Exam, problem: &Problem, meter: &Meter, input: &[u8]) -> Result<Option<Calls>> {
    if !meter.recurses() {
        return Ok(None);
    }
    let model = Meter::build(
        exam.workspace,
        problem,
        &exam.reference.program,
        &exam.settings,
    )?;
    if !model.recurses() {
        return Ok(None);
    }
    let (own, other) = (meter.count(input, u64::MAX)?, model.count(input, u64::MAX)?);
    Ok((other.exit == Exit::Code(0)).then(|| Calls {
        attempt: meter.recursive_calls(&own),
        has_finished: own.exit == Exit::Code(0),
        reference: model.recursive_calls(&other),
    }))
}
