//! `bonsai watch`: judge a solution again whenever it is saved.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use anyhow::Result;
use bonsai::run::{Exit, Limits, Program, run_attached};
use bonsai::watch::Watcher;
use bonsai::workspace::Workspace;

use super::Status;
use crate::report::{self, FAINT, STRONG, shown};

/// How long files must be left alone before a run, since one save can be several writes.
const QUIET: Duration = Duration::from_millis(10);
/// The stack of `bonsai test` itself, which gives each solution its judge's.
const STACK_BYTES: u64 = 8 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: follow the solution being edited]
    id: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let workspace = Workspace::current()?;
    let fixed = arguments.id.map(|id| workspace.resolve(&id)).transpose()?;
    let watched = fixed
        .as_ref()
        .map_or("every solution", |problem| &problem.id);
    let waiting = format!("Watching {watched}: save to judge, Ctrl-C to stop");
    let mut watcher = Watcher::new(&workspace, fixed.map(|problem| problem.source));
    let bonsai = env::current_exe()?;
    loop {
        settle(&workspace, &mut watcher);
        if judge(&bonsai, &mut watcher)? == Round::Stale {
            continue;
        }
        writeln!(anstream::stderr(), "\n{FAINT}{waiting}{FAINT:#}")?;
        while !watcher.poll() {
            thread::sleep(QUIET);
        }
    }
}

/// Waits until a save is complete.
fn settle(workspace: &Workspace, watcher: &mut Watcher) {
    loop {
        thread::sleep(QUIET);
        if watcher.look() {
            continue;
        }
        // Left to the run, a new `[[bin]]` would look like a save. The run reports any error.
        if !workspace.sync_manifest().unwrap_or(false) {
            return;
        }
    }
}

#[derive(PartialEq)]
enum Round {
    Finished,
    /// Something was saved meanwhile, so the run was stopped.
    Stale,
}

/// Runs `bonsai test` as a process, which can be stopped at any point with all that it started.
fn judge(bonsai: &Path, watcher: &mut Watcher) -> Result<Round> {
    let Some(source) = watcher.source() else {
        report::warning("there is no solution in problems/ yet");
        return Ok(Round::Finished);
    };
    if io::stderr().is_terminal() {
        console::Term::stderr().clear_screen()?;
    }
    if !source.exists() {
        report::warning(format!("{} is gone", shown(source)));
        return Ok(Round::Finished);
    }
    writeln!(
        anstream::stderr(),
        "{STRONG}Judging {}{STRONG:#}",
        shown(source)
    )?;
    let mut test = Program::new(bonsai);
    test.args = vec!["test".into(), source.into()];
    let limits = Limits::only_stack(STACK_BYTES);
    match run_attached(&test, None, &limits, || watcher.poll())?.0 {
        Exit::TimedOut => return Ok(Round::Stale),
        Exit::Code(code) if code == i32::from(crate::CLOSED_PIPE) => {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        }
        Exit::Code(_) => {}
        exit => report::warning(format!("the run was {exit}")),
    }
    Ok(Round::Finished)
}
