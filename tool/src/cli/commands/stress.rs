//! `bonsai stress`: find an input that breaks a solution, or time it on the largest ones.

use std::time::Duration;

use anyhow::{Result, ensure};
use bonsai::base::shell::BONSAI;
use bonsai::judging::Settings;
use bonsai::stress::{self, Candidate, Effort, Reference, Rig};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use super::ExitStatus;
use crate::cli::report::stress::{self as report, Output};

/// With no `--runs`, the hunt ends after this many inputs or this long.
const RUNS: u64 = 1000;
const TIME: Duration = Duration::from_secs(8);

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    /// Compare with this solution, by id, path or tag (`slow` for ID.slow.rs); or with a Python or C++ file, or an executable
    #[arg(long, value_name = "OTHER", conflicts_with = "max")]
    against: Option<String>,
    /// Decides the inputs [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to try [default: 1000, within 8 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Measure time and memory on the largest inputs instead
    #[arg(long, conflicts_with = "runs")]
    max: bool,
    #[command(flatten)]
    guess: super::guess::Guess,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = match &arguments.id {
        Some(id) => workspace.resolve(id)?,
        None => {
            let (edited, against) = (workspace.edited_last()?, arguments.against.as_deref());
            super::announced(&workspace, stress::subject(&workspace, edited, against))
        }
    };
    ensure!(
        !workspace.is_attempt(&problem),
        "to stress an attempt, run `{BONSAI} practice {} --check`",
        problem.id
    );
    problem.refuse_interactive()?;
    workspace.sync_manifest()?;
    let failed = report::explaining_faults(stress(&workspace, &problem, &arguments))?;
    Ok(ExitStatus::of(!failed))
}

/// Says whether the solution failed.
fn stress(workspace: &Workspace, problem: &Problem, arguments: &Arguments) -> Result<bool> {
    let seed = arguments.seed.unwrap_or_else(super::generate::new_seed);
    let mut output = Output {
        workspace,
        problem,
        seed,
        json: arguments.json,
        reference: None,
        caveats: Default::default(),
    };
    let spinner = report::spinner()?;
    let settings = Settings::for_problem(workspace, problem)?;
    let reference = if arguments.max {
        None
    } else {
        let candidates = Candidate::all(workspace, problem, arguments.against.as_deref())?;
        spinner.suspend(|| report::choice(&candidates))?;
        if let Some(message) = candidates.first().and_then(|it| it.sameness(problem)) {
            spinner.suspend(|| crate::cli::report::warning(message));
        }
        match candidates.first() {
            Some(first) => Reference::build(workspace, problem, first)?,
            None => None,
        }
    };
    output.reference = reference.as_ref().map(|it| it.name.clone());
    let mut rig = match Rig::new(workspace, &problem.source, reference, settings.clone())? {
        Ok(rig) => rig,
        Err(errors) => {
            drop(spinner);
            output.not_compiled(&errors)?;
            return Ok(true);
        }
    };
    let inputs = spinner.suspend(|| arguments.guess.inputs(workspace, problem, &problem.source))?;
    output.caveats = inputs.caveats(problem)?;
    if arguments.max {
        drop(spinner);
        output.announce_largest(&settings)?;
        let timings =
            stress::time_largest(&mut rig, &inputs, seed, |it| output.timing(it, &settings))?;
        output.timed(&timings)?;
        return Ok(timings.first_failure().is_some());
    }

    spinner.suspend(|| output.announce())?;
    let effort = Effort {
        seed,
        runs: arguments.runs.unwrap_or(RUNS),
        time: arguments.runs.is_none().then_some(TIME),
    };
    let hunted = stress::hunt(&mut rig, &inputs, effort, |progress| {
        spinner.set_message(report::news(progress, effort.runs));
    })?;
    drop(spinner);
    let Some(find) = &hunted.find else {
        output.nothing_found(&hunted)?;
        return Ok(false);
    };
    // A folder that cannot be written must not hide the find.
    let saved = stress::save(&problem.cases_dir, find)
        .inspect_err(|error| crate::cli::report::warning(format_args!("{error:#}")))
        .ok();
    output.found(&hunted, find, saved.as_ref(), &settings)?;
    Ok(true)
}
