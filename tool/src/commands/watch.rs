//! `bonsai watch`: judge a solution again whenever it is saved.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use anyhow::Result;
use bonsai::run::{Exit, Program, run_while};
use bonsai::watch::Watcher;
use bonsai::workspace::Workspace;

use super::Status;
use crate::report::{self, FAINT, STRONG, shown};

/// How long files must be left alone before a run, since one save can be several writes.
const QUIET: Duration = Duration::from_millis(5);
/// How often an idle watch asks for news.
const TICK: Duration = Duration::from_millis(10);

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
        settle(&mut watcher);
        if judge(&bonsai, &mut watcher)? == Round::Stale {
            continue;
        }
        writeln!(anstream::stderr(), "\n{FAINT}{waiting}{FAINT:#}")?;
        while !watcher.poll() {
            thread::sleep(TICK);
        }
    }
}

/// Waits until a save is complete.
fn settle(watcher: &mut Watcher) {
    thread::sleep(QUIET);
    while watcher.look() {
        thread::sleep(QUIET);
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
    match run_while(&test, || !watcher.poll())? {
        None => return Ok(Round::Stale),
        Some(Exit::Code(code)) if code == i32::from(crate::CLOSED_PIPE) => {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        }
        Some(Exit::Code(_)) => {}
        Some(exit) => report::warning(format!("the run was {exit}")),
    }
    Ok(Round::Finished)
}
