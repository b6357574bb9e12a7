//! `bonsai new`: start a solution from the template.

use anyhow::Result;
use bonsai::import;
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id such as boj_1000, or the address of the problem's page
    #[arg(value_name = "ID|URL")]
    name: String,
    /// Start from the template for interactive problems
    #[arg(long, short)]
    interactive: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let stored = import::create(&workspace, &arguments.name, arguments.interactive)?;
    report::import::stored(&stored)?;
    report::import::next_step(&stored);
    Ok(ExitStatus::Success)
}
