//! `bonsai run`: build a solution and run it on standard input, with no verdict.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{slice, thread};

use anyhow::{Context, Result};
use bonsai::base::files;
use bonsai::build;
use bonsai::judging::Settings;
use bonsai::run::{self, Exit, Quota};
use bonsai::trace::{Feed, Source};
use bonsai::workspace::{Workspace, cases};

use super::{ExitStatus, typing};
use crate::cli::report::number::milliseconds;
use crate::cli::report::{self, BAD, FAINT, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    /// Run on this one of the problem's cases
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Build with debug assertions and overflow checks
    #[arg(long)]
    debug: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    let id = &problem.id;
    let judged = Settings::without_referees(&workspace, &problem)?.quota();
    let mut log = anstream::stderr();
    let case = |name| {
        problem.refuse_interactive()?;
        Feed::read(&problem, Source::Case(name))?.open()
    };
    let case = arguments.case.as_deref().map(case).transpose()?;
    let (problems, flavor) = (slice::from_ref(&problem), super::flavor(arguments.debug));
    let compiled =
        build::solutions(&workspace, problems, flavor, progress::of_build(1)?)?.remove(0);
    if let Some(why) = compiled.objection {
        report::warning(format!("{id}: {why}"));
    }
    let program = match compiled.built {
        Ok(program) => program,
        Err(errors) => {
            report::does_not_compile(id, &errors)?;
            return Ok(ExitStatus::SolutionFailed);
        }
    };

    let input = match case {
        Some(case) => Ok(case),
        None if io::stdin().is_terminal() => {
            typing::ask_for_input()?;
            relay_terminal()
        }
        None => redirected(),
    };
    let input = input.context("cannot read standard input")?;
    // Time is the user's to limit, with Ctrl-C, but memory can run out faster than they react.
    let quota = Quota {
        memory_bytes: judged.memory_bytes,
        ..Quota::only_stack(judged.stack_bytes)
    };
    let (exit, usage) = run::run_attached(&program, input, &quota)?;

    let style = if exit == Exit::Code(0) { FAINT } else { BAD };
    // The output may have stopped in the middle of a line.
    let gap = if io::stdout().is_terminal() { "\n" } else { "" };
    let (cpu, memory) = (milliseconds(usage.cpu), usage.memory_kb as f64 / 1024.0);
    writeln!(
        log,
        "{gap}{style}{id} {exit}: {cpu} of CPU time, {memory:.1} MiB{style:#}"
    )?;
    Ok(ExitStatus::of(exit == Exit::Code(0)))
}

/// A pipe that gets each line as it is typed.
fn relay_terminal() -> Result<File> {
    let (reader, mut writer) = run::pipe()?;
    thread::spawn(move || -> io::Result<()> {
        let mut terminal = io::stdin().lock();
        loop {
            let typed = terminal.fill_buf()?;
            if typed.is_empty() {
                return Ok(());
            }
            typing::check_lines(typed).unwrap_or_else(report::warning);
            writer.write_all(typed)?;
            let length = typed.len();
            terminal.consume(length);
        }
    });
    Ok(reader)
}

/// A file is normalised, as a case is. A pipe is passed on, since it may be half of a dialogue.
fn redirected() -> Result<File> {
    let mut input = run::duplicate(io::stdin())?;
    if !input.metadata().is_ok_and(|input| input.is_file()) {
        return Ok(input);
    }
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    files::unnamed(&cases::normalise(&bytes))
}
