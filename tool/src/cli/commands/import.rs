//! `bonsai import`: add the problems in a file or folder.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use bonsai::base::shell::BONSAI;
use bonsai::import;
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file or folder to take problems from
    path: PathBuf,
    /// The problem's id [default: from its address or title]
    #[arg(long)]
    id: Option<String>,
    /// Trust a package's own checker or interactor: copy it, and judge by it
    #[arg(long)]
    attach: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let mut problems = import::read(&arguments.path)?;
    ensure!(
        arguments.id.is_none() || problems.len() == 1,
        "{} has {} problems, and --id names one; leave it out",
        arguments.path.display(),
        problems.len()
    );
    let is_alone = problems.len() == 1;
    let missing = import::missing_crates(&workspace, &problems)?;
    if arguments.attach {
        problems.iter_mut().try_for_each(import::Incoming::attach)?;
    }
    import::store_all(&workspace, problems, arguments.id.as_deref(), |stored| {
        report::import::stored(&stored)?;
        if is_alone {
            report::import::next_step(&stored);
        }
        Ok(())
    })?;
    if !missing.is_empty() {
        let names = missing.join(" ");
        anstream::eprintln!(
            "warning: the solutions use crates that this workspace lacks; run `{BONSAI} add {names}`"
        );
    }
    Ok(ExitStatus::Success)
}
