//! The input that `bonsai trace`, `estimate` and `debug` run a solution on.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use bonsai::trace::{Feed, Source};
use bonsai::workspace::problem::Problem;

use super::typing;
use crate::cli::report::NOTICE;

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
    pub fn is_file(&self) -> bool {
        self.input.is_some()
    }

    pub fn read(&self, problem: &Problem) -> Result<Feed> {
        let source = match (&self.input, &self.case) {
            (Some(path), _) => Source::File(path),
            (_, Some(name)) => Source::Case(name),
            _ => Source::FirstSample,
        };
        if self.input.as_deref() == Some(Path::new("-")) && io::stdin().is_terminal() {
            typing::ask_for_input()?;
        }
        if matches!(source, Source::FirstSample) && is_redirected() {
            writeln!(
                anstream::stderr(),
                "{NOTICE}note:{NOTICE:#} the pipe was not read; add `--input -` to run on standard input"
            )?;
        }
        Feed::read(problem, source)
    }
}

/// Whether standard input is a pipe or a file, and not a terminal or the null device.
#[cfg(unix)]
fn is_redirected() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let stdin = io::stdin().as_fd().try_clone_to_owned();
    let metadata = stdin.and_then(|stdin| std::fs::File::from(stdin).metadata());
    metadata.is_ok_and(|it| it.file_type().is_fifo() || it.is_file() && it.len() > 0)
}

#[cfg(not(unix))]
fn is_redirected() -> bool {
    !io::stdin().is_terminal()
}
