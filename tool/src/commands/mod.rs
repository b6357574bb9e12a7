//! One file per command.

mod test;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Build solutions and judge them on their cases
    Test(test::Arguments),
}

impl Command {
    /// An error ends the program with [`Status::BadSetup`].
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Test(arguments) => test::run(arguments),
        }
    }
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    SolutionFailed = 1,
    BadSetup = 2,
}
