//! `bonsai practice`: begin a round, take a hint, check the attempt, or give up.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use bonsai::practice::check::{self, Ending};
use bonsai::practice::history::{Event, History, Logbook};
use bonsai::practice::{Date, attempt, ladder};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use super::Status;
use crate::cli::report::practice as report;
use crate::cli::report::{shown, stress};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: what is due or next; with an option, the attempt edited last]
    id: Option<String>,
    /// Show one more hint
    #[arg(long, group = "step")]
    hint: bool,
    /// Judge the attempt on the cases, small inputs and the largest ones
    #[arg(long, group = "step")]
    check: bool,
    /// End the round, and say where the reference solution is
    #[arg(long, group = "step")]
    give_up: bool,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let (workspace, today) = (Workspace::current()?, Date::today()?);
    let named = arguments.id.map(|id| workspace.resolve(&id)).transpose()?;
    let step = match (arguments.hint, arguments.check, arguments.give_up) {
        (true, ..) => hint,
        (_, true, _) => check,
        (.., true) => give_up,
        _ => return begin(&workspace, named, today),
    };
    let attempt = match named {
        Some(named) if workspace.is_attempt(&named) => named,
        Some(named) => workspace.attempt(&named.id),
        None => {
            let attempt = workspace.attempt_edited_last()?;
            let attempt = attempt.context("there is no attempt yet; run `bonsai practice`")?;
            let path = shown(&attempt.source);
            anstream::eprintln!("Using {path}, the attempt edited last");
            attempt
        }
    };
    ensure!(
        attempt.source.is_file(),
        "there is no attempt at {0} yet; run `bonsai practice {0}`",
        attempt.id
    );
    step(&workspace, &attempt, today)
}

fn begin(workspace: &Workspace, named: Option<Problem>, today: Date) -> Result<Status> {
    let out = &mut anstream::stdout();
    let steps = ladder::steps(workspace)?;
    let next = || ladder::next(&steps, today).map(|step| step.problem.clone());
    let Some(Problem { id, .. }) = named.or_else(next) else {
        report::nothing_due(out, &steps)?;
        return Ok(Status::Success);
    };
    let problem = workspace.problem(&id);
    let beginning = attempt::begin(workspace, &problem, today)?;
    report::task(out, workspace, &problem)?;
    report::begun(out, &workspace.attempt(&id), &beginning)?;
    Ok(Status::Success)
}

fn hint(workspace: &Workspace, attempt: &Problem, today: Date) -> Result<Status> {
    let hints = attempt.spec()?.hints;
    let logbook = Logbook::open(workspace)?;
    let progress = logbook.progress(&attempt.id);
    // Once the round is over there is nothing left to spoil.
    let given = if progress.is_between_rounds() || progress.hints() >= hints.len() {
        drop(logbook);
        hints.len()
    } else {
        logbook.record(today, &attempt.id, Event::Hint)?.hints()
    };
    report::hints(&mut anstream::stdout(), &hints, given)?;
    Ok(Status::Success)
}

fn check(workspace: &Workspace, attempt: &Problem, today: Date) -> Result<Status> {
    // A round keeps its inputs, so checking again cannot get a bug through by luck.
    let rounds = History::read(workspace)?.progress(&attempt.id).rounds();
    let spinner = stress::spinner()?;
    let ending = check::check(workspace, attempt, u64::from(rounds) + 1, |news| {
        report::news(&spinner, news);
    });
    drop(spinner);
    let ending = stress::explaining_faults(ending)?;
    let (event, status) = match &ending {
        Ending::NotCompiled(_) => (None, Status::SolutionFailed),
        Ending::Failed(_) => (Some(Event::Fail), Status::SolutionFailed),
        Ending::Accepted(times) if times.is_slow() => (Some(Event::Slow), Status::Success),
        Ending::Accepted(_) => (Some(Event::Pass), Status::Success),
    };
    let mut text = Vec::new();
    report::ending(&mut text, attempt, &ending)?;
    let recorded = event.map(|event| record(&mut text, workspace, attempt, today, event));
    anstream::stdout().write_all(&text)?;
    recorded.transpose()?;
    Ok(status)
}

fn give_up(workspace: &Workspace, attempt: &Problem, today: Date) -> Result<Status> {
    let out = &mut anstream::stdout();
    record(out, workspace, attempt, today, Event::GiveUp)?;
    Ok(Status::Success)
}

/// Adds `event` to the round under way, and says what follows if the round is over.
fn record(
    out: &mut impl Write,
    workspace: &Workspace,
    attempt: &Problem,
    today: Date,
    event: Event,
) -> Result<()> {
    let logbook = Logbook::open(workspace)?;
    let is_kept = *attempt != workspace.attempt(&attempt.id);
    let reference = workspace.problem(&attempt.id);
    if is_kept || logbook.progress(&attempt.id).is_between_rounds() {
        return Ok(report::unscheduled(out, &reference)?);
    }
    let progress = logbook.record(today, &attempt.id, event)?;
    if progress.is_between_rounds() {
        report::scheduled(out, &reference, &progress, today)?;
    }
    Ok(())
}
