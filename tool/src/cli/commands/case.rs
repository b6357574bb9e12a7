//! `bonsai case`: add a case from the terminal or a pipe.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};
use bonsai::workspace::{Workspace, cases};

use super::{ExitStatus, typing};
use crate::cli::report::{STRONG, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    /// The expected output [default: ask on a terminal, else none]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    expected: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    let input = ask("Input", "")?;
    let expected = match arguments.expected {
        Some(text) => Some(cases::normalise(text.as_bytes())),
        None if io::stdin().is_terminal() => {
            Some(ask("Expected output", ", if you know it")?).filter(|text| !is_blank(text))
        }
        None => None,
    };
    ensure!(
        !is_blank(&input) || expected.is_some(),
        "nothing was saved: there is neither an input nor an expected output"
    );

    let has_referee = problem
        .spec()
        .is_ok_and(|spec| spec.checker.or(spec.interactor).is_some());
    let input = cases::save(&problem.cases_dir, "custom", &input, expected.as_deref())?;
    let (input, output) = (shown(&input), shown(&input.with_extension("out")));
    match expected {
        Some(_) => writeln!(io::stdout(), "Saved {input} and {output}")?,
        None if has_referee => writeln!(io::stdout(), "Saved {input}")?,
        None => writeln!(
            io::stdout(),
            "Saved {input}; it is UNCHECKED until you write {output}"
        )?,
    }
    Ok(ExitStatus::Success)
}

/// Reads up to the end of input, after which a terminal can be read again.
fn ask(what: &str, remark: &str) -> Result<Vec<u8>> {
    let typed = io::stdin().is_terminal();
    if typed {
        let end = typing::END;
        writeln!(
            anstream::stderr(),
            "{STRONG}{what}{STRONG:#}{remark}, then {end}:"
        )?;
    }
    let mut text = Vec::new();
    io::stdin()
        .read_to_end(&mut text)
        .context("cannot read standard input")?;
    if typed {
        typing::check_lines(&text).context("nothing was saved")?;
    }
    Ok(cases::normalise(&text))
}

fn is_blank(text: &[u8]) -> bool {
    text.trim_ascii().is_empty()
}
