//! `bonsai init`: make a new workspace.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use bonsai::base::shell::{self, BONSAI};
use bonsai::workspace::init::{self, Problems};

use super::ExitStatus;
use crate::cli::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to make it: a new folder, or one in which nothing would be replaced
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
    /// Add all the shipped problems, with their cases
    #[arg(long)]
    course: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let (problems, next) = if arguments.course {
        (Problems::Course, "bonsai practice    # start the course")
    } else {
        (Problems::Example, "bonsai new ID      # start a problem")
    };
    let workspace = init::create(&arguments.folder, problems)?;
    let count = report::count(workspace.problems()?.len(), "problem");
    let folder = arguments.folder.to_string_lossy();
    let mut out = anstream::stdout();
    writeln!(out, "Made a workspace in {folder}, with {count}. Next:\n")?;
    // The alias of a clone does not reach into another workspace.
    if BONSAI != "bonsai" {
        writeln!(out, "    cargo install --locked --path tool")?;
    }
    if arguments.folder != Path::new(".") {
        writeln!(out, "    cd {}", shell::quote(&folder))?;
    }
    writeln!(out, "    bonsai test        # build and judge")?;
    writeln!(out, "    {next}")?;
    Ok(ExitStatus::Success)
}
