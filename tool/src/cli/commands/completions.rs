//! `bonsai completions`: print a shell's completion script.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::ExitStatus;

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell that is to read the script
    shell: Shell,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    // `generate` panics when it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    let mut command = crate::Arguments::command();
    clap_complete::generate(arguments.shell, &mut command, "bonsai", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitStatus::Success)
}
