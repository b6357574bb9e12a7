//! `bonsai scaffold`: start a brute force, a generator, a checker or an interactor.

use std::io::{self, Write};

use anstream::eprintln;
use anyhow::Result;
use bonsai::base::shell::BONSAI;
use bonsai::build::Role;
use bonsai::scaffold::{self, Basis};
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report::shown;

#[derive(clap::Args)]
pub struct Arguments {
    kind: Kind,
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// The slow solution that `stress` compares with
    Brute,
    /// A program that prints inputs for `stress`
    Gen,
    /// The judge of an output, where several are right
    Checker,
    /// The other side of an interactive problem
    Interactor,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = match &arguments.id {
        Some(id) => workspace.first_solution(workspace.resolve(id)?),
        None => super::announced(
            &workspace,
            workspace.first_solution(workspace.edited_last()?),
        ),
    };
    let (role, command) = match arguments.kind {
        Kind::Brute => (Role::BruteForce, "stress"),
        Kind::Gen => (Role::Generator, "stress"),
        Kind::Checker => (Role::Checker, "test"),
        Kind::Interactor => (Role::Interactor, "test"),
    };
    let made = scaffold::create(&workspace, &problem, role)?;
    writeln!(io::stdout(), "{}", shown(&made.path))?;
    eprintln!(
        "{}",
        match made.basis {
            Basis::Format => "It follows the `format` in problem.toml.",
            Basis::Solution => "It follows the solution's `input!`.",
            Basis::Samples =>
                "It follows a guess from the samples; check that against the statement.",
            Basis::Nothing => "It has no code for the input, whose shape is not known.",
        }
    );
    if let Some(settings) = &made.settings {
        eprintln!("{} now names it as the {role}.", shown(settings));
    }
    eprintln!(
        "Replace its `todo!`, then run `{BONSAI} {command} {}`.",
        problem.id
    );
    Ok(ExitStatus::Success)
}
