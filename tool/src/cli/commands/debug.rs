//! `bonsai debug`: prepare a solution and an input for a debugger.

use std::io::{self, Write};

use anstream::eprintln;
use anyhow::Result;
use bonsai::build::{self, Debuggee, Flavor};
use bonsai::workspace::Workspace;

use super::ExitStatus;
use super::trace_input::InputArguments;
use crate::cli::report::text::printable;
use crate::cli::report::{self, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    #[command(flatten)]
    input: InputArguments,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let debuggee = Debuggee::clear(&workspace);
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    // What the solution of an interactive problem reads is no case, but a typed dialogue may do.
    if !arguments.input.is_file() {
        problem.refuse_interactive()?;
    }
    let feed = arguments.input.read(&problem)?;
    workspace.sync_manifest()?;
    match build::file(&workspace, &problem.source, Flavor::Debugger)? {
        Ok(program) => debuggee.place(&program, feed.text())?,
        Err(errors) => {
            report::does_not_compile(&problem.id, &errors)?;
            return Ok(ExitStatus::SolutionFailed);
        }
    }
    let (id, name) = (&problem.id, printable(&feed.name));
    eprintln!("{id} is ready for a debugger, with {name} as its input. To stop in `main`:");
    let [program, input] = [&debuggee.program, &debuggee.input].map(|path| shown(path));
    let start = format!("start < {}", shlex::try_quote(&input)?);
    let command = shlex::try_join(["rust-gdb", "-ex", &start, &program])?;
    writeln!(io::stdout(), "{command}")?;
    Ok(ExitStatus::Success)
}
