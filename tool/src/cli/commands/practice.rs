//! `bonsai practice`: begin a round, take a hint, check the attempt, or give up.

use anyhow::{Context, Result};
use bonsai::base::shell::BONSAI;
use bonsai::practice::check::Ending;
use bonsai::practice::history::Event;
use bonsai::practice::round::Sitting;
use bonsai::practice::{Date, attempt, ladder};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use super::ExitStatus;
use crate::cli::report::caveats;
use crate::cli::report::practice as report;
use crate::cli::report::{shown, stress};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: what is due or next; with an option, the attempt edited last]
    id: Option<String>,
    /// Show one more hint
    #[arg(long, group = "step")]
    hint: bool,
    /// Judge the attempt on the cases, small inputs, corners and the largest ones
    #[arg(long, group = "step")]
    check: bool,
    /// End the round, and say where the reference solution is
    #[arg(long, group = "step")]
    give_up: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let (workspace, today) = (Workspace::current()?, Date::today()?);
    let named = arguments.id.map(|id| workspace.resolve(&id)).transpose()?;
    let named = named.map(|it| workspace.first_solution(it));
    if !(arguments.hint || arguments.check || arguments.give_up) {
        return begin(&workspace, named, today);
    }
    let named = named.map_or_else(|| edited_last(&workspace), Ok)?;
    let sitting = Sitting::new(&workspace, named, today)?;
    let reference = workspace.problem(&sitting.attempt.id);
    let out = &mut anstream::stdout();
    if arguments.check {
        return check(&sitting, &reference);
    } else if arguments.hint {
        let (hints, given) = sitting.hint()?;
        report::hints(out, &hints, given)?;
    } else {
        report::schedule(out, &reference, sitting.record(Event::GiveUp)?, today)?;
    }
    Ok(ExitStatus::Success)
}

fn edited_last(workspace: &Workspace) -> Result<Problem> {
    let attempt = workspace.attempt_edited_last()?;
    let attempt =
        attempt.with_context(|| format!("there is no attempt yet; run `{BONSAI} practice`"))?;
    anstream::eprintln!("Using {}, the attempt edited last", shown(&attempt.source));
    Ok(attempt)
}

fn begin(workspace: &Workspace, named: Option<Problem>, today: Date) -> Result<ExitStatus> {
    let out = &mut anstream::stdout();
    let steps = ladder::steps(workspace)?;
    let next = || ladder::next(&steps, today).map(|step| step.problem.clone());
    let Some(Problem { id, .. }) = named.or_else(next) else {
        report::nothing_due(out, &steps)?;
        return Ok(ExitStatus::Success);
    };
    let problem = workspace.problem(&id);
    let beginning = attempt::begin(workspace, &problem, today)?;
    report::task(out, &id, &attempt::Assignment::of(workspace, &problem)?)?;
    report::begun(out, &workspace.attempt(&id), &beginning)?;
    Ok(ExitStatus::Success)
}

fn check(sitting: &Sitting, reference: &Problem) -> Result<ExitStatus> {
    let spinner = stress::spinner()?;
    let checked = sitting.check(|news| report::news(&spinner, news));
    drop(spinner);
    let (ending, event) = stress::explaining_faults(checked)?;
    // The round counts even if nothing can be printed, and the verdict shows even if it cannot count.
    let recorded = event.map(|event| sitting.record(event));
    let out = &mut anstream::stdout();
    report::ending(out, &sitting.attempt, &ending)?;
    if let Ending::Failed(failure) = &ending {
        caveats::write(out, &failure.caveats)?;
    }
    if let Some(progress) = recorded {
        report::schedule(out, reference, progress?, sitting.today)?;
    }
    if let Ending::Accepted(acceptance) = &ending {
        report::submitting(out, &sitting.attempt, acceptance)?;
    }
    Ok(ExitStatus::of(matches!(ending, Ending::Accepted(_))))
}
