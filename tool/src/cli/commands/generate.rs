//! `bonsai gen`: print one generated input.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use anyhow::Result;
use bonsai::stress::Request;
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    /// Decides the input [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep lengths to about this
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    size: u64,
    /// Print a largest input
    #[arg(long, conflicts_with = "size")]
    max: bool,
    /// Which largest input: a row of `bonsai stress --max` [default: the first]
    #[arg(long, value_name = "NAME", requires = "max")]
    shape: Option<String>,
    #[command(flatten)]
    guess: super::guess::Guess,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    report::stress::explaining_faults(print(arguments))
}

fn print(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    problem.refuse_interactive()?;
    workspace.sync_manifest()?;
    // The limits name the variables of the solution in problems/, not an attempt's.
    let reader = workspace.problem(&problem.id).source;
    let inputs = arguments.guess.inputs(&workspace, &problem, &reader)?;
    let request = match arguments.max {
        true => inputs.largest(arguments.shape.as_deref())?,
        false => Request::Upto(arguments.size),
    };
    let seed = arguments.seed.unwrap_or_else(new_seed);
    if arguments.seed.is_none() {
        writeln!(io::stderr(), "Using --seed {seed}")?;
    }
    io::stdout().write_all(&inputs.make(seed, request)?.text)?;
    Ok(ExitStatus::Success)
}

/// A random seed that is short enough to type.
pub fn new_seed() -> u64 {
    1 + RandomState::new().hash_one(()) % 99_999
}
