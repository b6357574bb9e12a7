//! The input that `bonsai trace` and `bonsai estimate` run a solution on.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use bonsai::trace::{Feed, Source};
use bonsai::workspace::problem::Problem;

use super::typing;

/// The choice of an input, for the commands that watch one run.
#[derive(clap::Args)]
pub struct InputArguments {
    /// Run on this file, or `-` for standard input [default: the first sample]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Run on this one of the problem's cases
    #[arg(long, value_name = "NAME", conflicts_with = "input")]
    case: Option<String>,
}

impl InputArguments {
    pub fn read(&self, problem: &Problem) -> Result<Feed> {
        let source = match (&self.input, &self.case) {
            (Some(path), _) => Source::File(path),
            (_, Some(name)) => Source::Case(name),
            _ => Source::FirstSample,
        };
        if self.input.as_deref() == Some(Path::new("-")) && io::stdin().is_terminal() {
            typing::ask_for_input()?;
        }
        Feed::read(problem, source)
    }
}
