//! `bonsai trace`: the search tree of one run.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use bonsai::base::files;
use bonsai::build::{self, Flavor};
use bonsai::judging::Settings;
use bonsai::run::Program;
use bonsai::trace::estimate::{Probing, estimate};
use bonsai::trace::model::Ended;
use bonsai::trace::{self, Feed, Options, Subject, Trace, calls, instrument};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use super::Status;
use super::trace_input::{InputArguments, refuse_interactive};
use super::trace_output::OutputArguments;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    #[command(flatten)]
    input: InputArguments,
    /// Trace the calls of this function or `Type::method`, with no need of marks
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

pub fn run(arguments: Arguments) -> Result<Status> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    refuse_interactive(&problem)?;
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
    let input = arguments.input.read(&problem)?;
    let max_nodes = arguments
        .max_nodes
        .map_or(output.format.max_nodes(), |nodes| nodes as usize);
    let Some(trace) = record(&workspace, &problem, &input, max_nodes, &arguments)? else {
        return Ok(Status::SolutionFailed);
    };
    let other = match rival {
        None => None,
        Some(Rival::Saved(other)) => Some(*other),
        Some(Rival::Solution(other)) => {
            match record(&workspace, &other, &input, max_nodes, &arguments)? {
                None => return Ok(Status::SolutionFailed),
                other => other,
            }
        }
    };
    output.write(&trace, other.as_ref())?;
    Ok(match trace.ended {
        Ended::Finished => Status::Success,
        _ => Status::SolutionFailed,
    })
}

/// What `--compare` names.
enum Rival {
    Saved(Box<Trace>),
    Solution(Problem),
}

impl Rival {
    fn find(workspace: &Workspace, name: &str) -> Result<Self> {
        let path = Path::new(name);
        if path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("json"))
        {
            return Ok(Self::Saved(Box::new(Trace::read(path)?)));
        }
        let problem = workspace.resolve(name)?;
        refuse_interactive(&problem)?;
        Ok(Self::Solution(problem))
    }
}

/// Builds a solution to record itself. `None` means that it does not compile, which is reported.
fn build(
    workspace: &Workspace,
    problem: &Problem,
    function: Option<&str>,
) -> Result<Option<Program>> {
    let built = match function {
        Some(function) => calls::build(workspace, problem, function)?,
        None => build::file(workspace, &problem.source, Flavor::Trace)?,
    };
    match built {
        Ok(program) => Ok(Some(program)),
        Err(errors) => {
            report::does_not_compile(&problem.id, &errors)?;
            Ok(None)
        }
    }
}

/// Traces one problem. `None` means that it does not compile, which is reported.
fn record(
    workspace: &Workspace,
    problem: &Problem,
    input: &Feed,
    max_nodes: usize,
    arguments: &Arguments,
) -> Result<Option<Trace>> {
    let (id, spec) = (&problem.id, problem.spec()?);
    let function = arguments.function.as_deref();
    let options = Options {
        subject: function.map_or(Subject::Marks, |_| Subject::Calls),
        max_nodes,
        timeout: arguments.timeout,
        quota: Settings::without_referees(workspace, problem)?.quota(),
    };
    let Some(program) = build(workspace, problem, function)? else {
        return Ok(None);
    };
    let recording = trace::record(&program, input, options)?;
    let mut trace = recording.trace(id)?;
    trace.first_vertex = spec.first_vertex;
    if let Some(function) = function {
        calls::describe(&mut trace, &recording.journal, function);
        ensure!(
            trace.ended != Ended::Finished || trace.counts.nodes > 0,
            "{id} never called `{function}` on {}, so there is nothing to trace",
            input.name
        );
    } else if trace.ended == Ended::TimedOut && trace.counts.nodes > 0 {
        let estimate = estimate(
            workspace,
            problem,
            input,
            &options.quota,
            Probing::default(),
        );
        // The trace stands without one.
        trace.estimate = estimate.ok().and_then(Result::ok).map(Into::into);
    }
    if trace.ended == Ended::Finished && trace.counts.nodes == 0 && trace.walks.is_empty() {
        let choices = instrument::recursive_functions(&files::read_text(&problem.source)?);
        let choices = choices
            .iter()
            .map(|name| format!("\n    bonsai trace {id} --fn {name}"));
        bail!(
            "{id} reached no mark on {}, so there is nothing to trace\n\
             Name a recursive function with `--fn NAME`, or pass each promising test through \
             `algo::backtrack::branch`; docs/trace.md shows how.{}",
            input.name,
            choices.collect::<String>()
        );
    }
    Ok(Some(trace))
}
