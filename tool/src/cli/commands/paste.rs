//! `bonsai paste`: take a problem from its statement.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bonsai::base::shell::BONSAI;
use bonsai::import::paste;
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// A new or existing id [default: a recent problem with these samples, or one from the statement]
    id: Option<String>,
    /// Read this file, or `-` for standard input [default: the clipboard]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let statement = paste::fetch(arguments.from.as_deref())?;
    let id = match paste::home(&workspace, &statement, arguments.id.as_deref())? {
        Some(id) => id,
        None => ask_for_id()?,
    };
    let pasted = paste::paste(&workspace, &statement, &id)?;
    let judging = bonsai::judging::Settings::without_referees(&workspace, &workspace.problem(&id))?;
    report::paste::write(&statement, &pasted, &judging, arguments.json)?;
    Ok(ExitStatus::Success)
}

fn ask_for_id() -> Result<String> {
    let mut id = String::new();
    if io::stdin().is_terminal() {
        write!(io::stderr(), "Its id, such as boj_1000: ")?;
        io::stdin().read_line(&mut id)?;
    }
    ensure!(
        !id.trim().is_empty(),
        "the statement does not tell its id; give one, as in `{BONSAI} paste boj_1000`"
    );
    Ok(id.trim().to_owned())
}
