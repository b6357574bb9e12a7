//! `bonsai upgrade`: bring a workspace from `init` up to date.

use std::path::PathBuf;

use anyhow::Result;
use bonsai::upgrade::Upgrade;
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// Say what would change, and change nothing
    #[arg(long, short = 'n')]
    dry_run: bool,
    /// Take these files as merged, though they lack lines of the new version
    #[arg(long, value_name = "FILE", num_args = 1..)]
    merged: Vec<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let upgrade = Upgrade::plan(&workspace, &arguments.merged)?;
    if !arguments.dry_run {
        upgrade.apply()?;
    }
    report::upgrade::write(&mut anstream::stdout(), &upgrade, arguments.dry_run)?;
    Ok(ExitStatus::Success)
}
