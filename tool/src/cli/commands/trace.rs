//! `bonsai trace`: the search tree of one run.

use std::time::Duration;

use anyhow::{Result, ensure};
use bonsai::trace::model::Ended;
use bonsai::trace::{Comparison, Rival, Tracer};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use super::ExitStatus;
use super::trace_input::InputArguments;
use super::trace_output::OutputArguments;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    #[command(flatten)]
    input: InputArguments,
    /// Trace the calls of this function, closure or `Type::method`; commas join several [default: the marks, else the recursive function]
    #[arg(long = "fn", value_name = "NAME")]
    function: Option<String>,
    #[command(flatten)]
    output: OutputArguments,
    /// Compare with a saved trace, or with another solution on the same input
    #[arg(long, value_name = "FILE.json|ID")]
    compare: Option<String>,
    /// The most nodes to draw; the counts stay exact [default: 200 for text and dot, else 100000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_nodes: Option<u32>,
    /// Stop the solution after this long, and show the trace so far
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400")
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    problem.refuse_interactive()?;
    let output = arguments.output.choose(&workspace, &problem.id)?;
    ensure!(
        arguments.compare.is_none() || output.format.can_compare(),
        "only text and html can show a comparison; choose one with --format"
    );
    let rival = arguments
        .compare
        .as_deref()
        .map(|name| Rival::find(&workspace, name))
        .transpose()?;
    let tracer = Tracer {
        workspace: &workspace,
        input: arguments.input.read(&problem)?,
        function: arguments.function.as_deref(),
        max_nodes: (arguments.max_nodes).map_or(output.format.max_nodes(), |nodes| nodes as usize),
        timeout: arguments.timeout,
    };
    let record = |problem: &Problem| match tracer.trace(problem)? {
        Ok(trace) => anyhow::Ok(Some(trace)),
        Err(errors) => Ok(report::does_not_compile(&problem.id, &errors).map(|()| None)?),
    };
    let Some(trace) = record(&problem)? else {
        return Ok(ExitStatus::SolutionFailed);
    };
    let comparison = match rival {
        None => None,
        Some(Rival::Saved(other)) => arguments
            .compare
            .map(|file| Comparison::new(&trace, *other, &file)),
        Some(Rival::Solution(other)) => match record(&other)? {
            None => return Ok(ExitStatus::SolutionFailed),
            Some(other) => Some(Comparison::new(&trace, other, "second run")),
        },
    };
    output.write(&trace, comparison.as_ref())?;
    Ok(ExitStatus::of(trace.ended == Ended::Finished))
}
