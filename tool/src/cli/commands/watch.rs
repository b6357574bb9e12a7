//! `bonsai watch`: judge a solution again whenever it is saved.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use anyhow::Result;
use bonsai::run::{Exit, Program, run_while};
use bonsai::workspace::Workspace;
use bonsai::workspace::watch::Watcher;

use super::{ExitStatus, listen};
use crate::cli::report::{self, FAINT, STRONG, shown};

/// How long files must be left alone before a run, since one save can be several writes.
const QUIET: Duration = Duration::from_millis(5);
/// How often an idle watch asks for news.
const TICK: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: follow the solution being edited]
    id: Option<String>,
    /// Also take problems from the Competitive Companion extension
    #[arg(long)]
    listen: bool,
    /// The port for --listen, or 0 for any free one
    #[arg(long, value_name = "N", requires = "listen")]
    port: Option<u16>,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    let fixed = arguments.id.map(|id| workspace.resolve(&id)).transpose()?;
    let watched = fixed
        .as_ref()
        .map_or("every solution", |problem| &problem.id);
    let open = || listen::open(&workspace, arguments.port);
    let mut inbox = arguments.listen.then(open).transpose()?;
    let listening = inbox.as_ref().map_or_else(String::new, |inbox| {
        format!(", listening on port {}", inbox.port)
    });
    let waiting = format!("Watching {watched}{listening}: save to judge, Ctrl-C to stop");
    let mut watcher = Watcher::new(&workspace, fixed.map(|problem| problem.source));
    let bonsai = env::current_exe()?;
    // What the inbox said stays on the screen through the next run.
    let mut has_news = inbox.is_some();
    loop {
        if let Some(inbox) = &mut inbox
            && inbox.wait(Duration::ZERO)
        {
            has_news = true;
            if let Some(first) = listen::import(inbox)? {
                watcher.turn_to(first.source);
            }
        }
        settle(&mut watcher);
        if !has_news && io::stderr().is_terminal() {
            console::Term::stderr().clear_screen()?;
        }
        let source = watcher.source().map(Path::to_owned);
        let mut changed = || {
            watcher.poll()
                || inbox
                    .as_mut()
                    .is_some_and(|inbox| inbox.wait(Duration::ZERO))
        };
        if judge(&bonsai, source.as_deref(), &mut changed)? == Round::Stale {
            continue;
        }
        has_news = false;
        writeln!(anstream::stderr(), "\n{FAINT}{waiting}{FAINT:#}")?;
        while !changed() {
            thread::sleep(TICK);
        }
    }
}

/// Waits until a save is complete.
fn settle(watcher: &mut Watcher) {
    thread::sleep(QUIET);
    while watcher.look_at_current() {
        thread::sleep(QUIET);
    }
}

#[derive(PartialEq)]
enum Round {
    Finished,
    /// Something was saved or received meanwhile, so the run was stopped.
    Stale,
}

/// Runs `bonsai test` as a process, which can be stopped at any point with all that it started.
fn judge(bonsai: &Path, source: Option<&Path>, mut changed: impl FnMut() -> bool) -> Result<Round> {
    let Some(source) = source else {
        report::warning("there is no solution in problems/ yet");
        return Ok(Round::Finished);
    };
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
    match run_while(&test, || !changed())? {
        None => return Ok(Round::Stale),
        Some(Exit::Code(code)) if code == i32::from(crate::CLOSED_PIPE) => {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        }
        Some(Exit::Code(_)) => {}
        Some(exit) => report::warning(format!("the run was {exit}")),
    }
    Ok(Round::Finished)
}
