//! `bonsai profile`: find the slowest input, how time grows, and the lines that take it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use bonsai::build;
use bonsai::judging::{self, Settings};
use bonsai::profile::{self, Meter, Search};
use bonsai::trace::{Feed, Source};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use super::{ExitStatus, typing};
use crate::cli::report::profile::{Origin, Output, news};
use crate::cli::report::stress::{explaining_faults, spinner};

/// A search that breaks no limit ends after this long.
const TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    /// Run on this file, or `-` for standard input [default: search for the slowest input]
    #[arg(long, value_name = "FILE", conflicts_with = "guess")]
    input: Option<PathBuf>,
    /// Run on this one of the problem's cases
    #[arg(long, value_name = "NAME", conflicts_with_all = ["input", "guess"])]
    case: Option<String>,
    /// Decides the search [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    guess: super::guess::Guess,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    problem.refuse_interactive()?;
    explaining_faults(profile(&workspace, &problem, &arguments))
}

fn profile(workspace: &Workspace, problem: &Problem, arguments: &Arguments) -> Result<ExitStatus> {
    let given = given(problem, arguments)?;
    let settings = Settings::without_referees(workspace, problem)?;
    let mut output = Output::new(workspace, problem, &settings, arguments.json);
    let spinner = spinner()?;
    let built = build::build(workspace, std::slice::from_ref(problem), |_, _| ())?.remove(0);
    let ordinary = match built {
        Ok(program) => program,
        Err(errors) => {
            drop(spinner);
            output.not_compiled(&errors)?;
            return Ok(ExitStatus::SolutionFailed);
        }
    };
    let (slowest, caveats);
    let (origin, text, outcome, path) = if let Some(feed) = &given {
        spinner.set_message("Running");
        let path = profile::store(workspace, problem, feed.text())?;
        let outcome = judging::judge_files(&ordinary, &path, None, &settings)?;
        let origin = match arguments.case {
            Some(_) => Origin::Case(&feed.name),
            None => Origin::File(&feed.name),
        };
        spinner.suspend(|| output.verdict(&origin, &outcome, &path))?;
        (origin, feed.text(), outcome, path)
    } else {
        let inputs =
            spinner.suspend(|| arguments.guess.inputs(workspace, problem, &problem.source))?;
        caveats = inputs.caveats(problem)?;
        let meter = Meter::build(workspace, problem, &ordinary, &settings)?;
        let seed = arguments.seed.unwrap_or_else(super::generate::new_seed);
        spinner.suspend(|| output.announce(seed, meter.counts()))?;
        let search = Search {
            meter: &meter,
            ordinary: &ordinary,
            settings: &settings,
            inputs: &inputs,
            seed,
            time: TIME,
            patience: 1,
        };
        slowest = profile::search(search, |progress| spinner.set_message(news(progress)))?;
        let path = profile::store(workspace, problem, &slowest.text)?;
        let origin = Origin::Search {
            description: &slowest.description,
            seed,
            caveats: &caveats,
        };
        spinner.suspend(|| output.verdict(&origin, &slowest.outcome, &path))?;
        spinner.set_message("Measuring the growth");
        if let Some(growth) = slowest.growth(&ordinary, &meter, &settings)? {
            spinner.suspend(|| output.growth(&growth))?;
        }
        (origin, &slowest.text[..], slowest.outcome.clone(), path)
    };

    spinner.set_message("Finding the hot lines");
    let hot = profile::hot_lines(workspace, problem, &settings, text)?;
    drop(spinner);
    output.hot_lines(hot.as_deref())?;
    output.finish(&origin, &outcome, &path)?;
    Ok(ExitStatus::of(!outcome.verdict.is_failure()))
}

fn given(problem: &Problem, arguments: &Arguments) -> Result<Option<Feed>> {
    let source = match (&arguments.input, &arguments.case) {
        (Some(path), _) => Source::File(path),
        (_, Some(name)) => Source::Case(name),
        _ => return Ok(None),
    };
    if arguments.input.as_deref() == Some(Path::new("-")) && io::stdin().is_terminal() {
        typing::ask_for_input()?;
    }
    Feed::read(problem, source).map(Some)
}
