//! The `bonsai` command: parses arguments, calls the library, and shows the results.

mod cli;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::cli::commands::{Command, ExitStatus};
use crate::cli::report;

/// The status that a shell gives a program whose reader has left, as in `bonsai test | head -1`.
const CLOSED_PIPE: u8 = 141;

#[derive(Parser)]
#[command(name = "bonsai", version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    bonsai::run::stop_children_on_interrupt();
    ExitCode::from(match Arguments::parse().command.run() {
        Ok(status) => status as u8,
        Err(error) if is_closed_pipe(&error) => CLOSED_PIPE,
        Err(error) => {
            report::error(&error);
            ExitStatus::BadSetup as u8
        }
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
