//! `bonsai upgrade`: bring a workspace from `init` up to date.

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
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let upgrade = Upgrade::plan(&workspace)?;
    if !arguments.dry_run {
        upgrade.apply()?;
    }
    report::upgrade::write(&mut anstream::stdout(), &upgrade, arguments.dry_run)?;
    Ok(ExitStatus::Success)
}
