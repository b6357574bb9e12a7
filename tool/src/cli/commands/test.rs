//! `bonsai test`: build solutions and judge them on their cases.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bonsai::build;
use bonsai::judging::{self, Plan, Tally};
use bonsai::workspace::Workspace;

use super::ExitStatus;
use crate::cli::report::results::{Layout, Results};
use crate::cli::report::{self, progress, warning};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: every problem]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Take the cases from this folder instead of testcases/ID
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Judge this command instead of a solution; it is split by shell quoting rules, and run with no shell
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    /// Show standard error for accepted cases too
    #[arg(long)]
    stderr: bool,
    /// Print one JSON object per case
    #[arg(long)]
    json: bool,
    /// Run this many cases at once [default: one per core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    if let Some(folder) = &arguments.cases {
        ensure!(
            folder.is_dir(),
            "--cases: {} is not a folder",
            folder.display()
        );
    }
    let mut workspace = None;
    let planned = match &arguments.cmd {
        Some(command) => {
            let folder = arguments.cases.as_deref();
            vec![Plan::for_command(command, &arguments.ids, folder, warning)]
        }
        None => plan_solutions(workspace.insert(Workspace::current()?), &arguments)?,
    };
    // A problem that is set up wrongly stops no other, but the run cannot pass.
    let wanted = planned.len();
    let plans: Vec<Plan> = planned
        .into_iter()
        .filter_map(|plan| plan.inspect_err(report::error).ok())
        .collect();
    let unusable = wanted - plans.len();
    if plans.is_empty() && unusable > 0 {
        return Ok(ExitStatus::BadSetup);
    }

    let layout = match &plans[..] {
        _ if arguments.json => Layout::Json,
        [_] => Layout::ByCase,
        _ => Layout::ByProblem {
            id_width: plans
                .iter()
                .map(|plan| plan.problem.id.len())
                .max()
                .unwrap_or(0),
        },
    };
    let mut results = Results::new(layout, arguments.stderr);
    let jobs = arguments
        .jobs
        .map_or_else(judging::default_jobs, usize::from);
    let outcomes = judging::judge_plans(&plans, jobs, |plan, it| results.follow(plan, it))?;
    if let Some(workspace) = &workspace {
        for (plan, outcomes) in plans.iter().zip(&outcomes) {
            if let Some(overflow) = plan.diagnose(workspace, outcomes, warning)? {
                results.overflowed(&plan.problem.id, &overflow)?;
            }
            let can_profile = arguments.cases.is_none()
                && plan.settings.interactor.is_none()
                && !workspace.is_attempt(&plan.problem);
            if can_profile {
                results.point_to_profile(&plan.problem.id, outcomes)?;
            }
        }
    }
    let tally = Tally::new(&plans, &outcomes);
    results.summarise(&tally)?;
    ensure!(
        unusable == 0,
        "{} could not be judged; see the first error above",
        report::count(unusable, "problem")
    );
    Ok(ExitStatus::of(tally.passes()?))
}

fn plan_solutions(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Result<Plan>>> {
    let judges = workspace.judges()?;
    let folder = arguments.cases.as_deref();
    ensure!(
        folder.is_none() || !arguments.ids.is_empty(),
        "say which solution the cases are for: bonsai test ID --cases DIR"
    );
    let problems = judging::choose(workspace, &arguments.ids, warning)?;
    let built = build::build(workspace, &problems, progress::of_build(problems.len())?)?;
    let plans = problems.into_iter().zip(built).map(|(problem, built)| {
        Plan::new(Some(workspace), &judges, problem, folder, built, warning)
    });
    Ok(plans.collect())
}
