//! `bonsai estimate`: the size and the time of a search, without running it to its end.

use std::io::{self, Write};

use anyhow::{Result, bail};
use bonsai::judging::Settings;
use bonsai::run::Exit;
use bonsai::trace::estimate::{self, Estimate, NoEstimate, PATIENCE, Probing};
use bonsai::workspace::Workspace;
use serde::Serialize;

use super::ExitStatus;
use super::trace_input::InputArguments;
use crate::cli::report::text::printable;
use crate::cli::report::{self, BAD, STRONG};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    #[command(flatten)]
    input: InputArguments,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Decides the random paths
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many paths to take, within 4 s [default: 20000, within 1.5 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    probes: Option<u64>,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    input: &'a str,
    #[serde(flatten)]
    estimate: &'a Estimate,
    time_limit_seconds: f64,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    problem.refuse_interactive()?;
    let input = arguments.input.read(&problem)?;
    let (id, name) = (&problem.id, &input.name);
    let settings = Settings::without_referees(&workspace, &problem)?;
    let probing = Probing::new(arguments.seed, arguments.probes);

    let mut log = anstream::stderr();
    let quota = settings.quota();
    let estimate = match estimate::estimate(&workspace, &problem, &input, &quota, probing)? {
        Ok(estimate) => estimate,
        Err(NoEstimate::DoesNotCompile(errors)) => {
            report::does_not_compile(id, &errors)?;
            return Ok(ExitStatus::SolutionFailed);
        }
        Err(NoEstimate::Failed { exit, stderr }) => {
            writeln!(log, "{BAD}{id} failed on {name}: {exit}{BAD:#}")?;
            for line in stderr.trim().lines() {
                writeln!(log, "    {}", printable(line))?;
            }
            if exit == Exit::TimedOut {
                let seconds = PATIENCE.as_secs();
                writeln!(
                    log,
                    "It had {seconds} s, and spent them outside the marked search."
                )?;
            }
            return Ok(ExitStatus::SolutionFailed);
        }
        Err(NoEstimate::NoSearch) => bail!(
            "{id} did not call `search` on {name}, so there is nothing to estimate\n\
             Wrap the first call in `algo::backtrack::search`, and pass each promising test \
             through `branch`; docs/estimate.md shows how."
        ),
        Err(NoEstimate::NoProbe { nodes }) => bail!(
            "{id} checks more than {nodes} nodes on {name}, but no probe came to an end\n\
             The tree is very deep, or the search repeats until it succeeds; give such a loop a \
             last round."
        ),
    };

    if arguments.json {
        let json = Json {
            problem: id,
            input: name,
            estimate: &estimate,
            time_limit_seconds: settings.time_limit.as_secs_f64(),
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)?;
    } else {
        let mut out = anstream::stdout();
        writeln!(out, "{STRONG}{id}{STRONG:#} on {name}")?;
        report::estimate::write(&mut out, &estimate, settings.time_limit)?;
    }
    Ok(ExitStatus::Success)
}
