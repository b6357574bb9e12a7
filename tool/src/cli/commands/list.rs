//! `bonsai list`: the ladder and the other problems, with progress.

use anyhow::Result;
use bonsai::practice::{Date, ladder};
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object per problem
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let (steps, today) = (ladder::steps(&Workspace::current()?)?, Date::today()?);
    for fault in steps.iter().filter_map(|step| step.fault.as_ref()) {
        report::warning(format_args!("{fault:#}"));
    }
    if arguments.json {
        report::ladder::write_json(&mut std::io::stdout(), &steps, today)?;
    } else {
        report::ladder::write(&mut anstream::stdout(), &steps, today)?;
    }
    Ok(ExitStatus::Success)
}
