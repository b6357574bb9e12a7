//! `bonsai test`: build solutions and judge them on their cases.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bonsai::base::shell::BONSAI;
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
    /// Run only this case, of one problem [default ID: the solution edited last]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Build with debug assertions and overflow checks
    #[arg(long, conflicts_with = "cmd")]
    debug: bool,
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
    ensure!(
        arguments.case.is_none() || arguments.ids.len() <= 1,
        "--case takes one problem: {BONSAI} test ID --case NAME"
    );
    let (mut workspace, mut objections) = (None, Vec::new());
    let planned = match &arguments.cmd {
        Some(command) => {
            let folder = arguments.cases.as_deref();
            vec![Plan::for_command(command, &arguments.ids, folder, warning)]
        }
        None => {
            let workspace = workspace.insert(Workspace::current()?);
            plan_solutions(workspace, &arguments, &mut objections)?
        }
    };
    // A problem that is set up wrongly stops no other, but the run cannot pass.
    let wanted = planned.len();
    let plans: Vec<Plan> = planned
        .into_iter()
        .map(|plan| match &arguments.case {
            Some(name) => plan?.only(name),
            None => plan,
        })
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
    // These come last, where a pass cannot hide them.
    objections.iter().for_each(warning);
    ensure!(
        unusable == 0,
        "{} could not be judged; see the first error above",
        report::count(unusable, "problem")
    );
    Ok(ExitStatus::of(tally.passes()?))
}

fn plan_solutions(
    workspace: &Workspace,
    arguments: &Arguments,
    objections: &mut Vec<String>,
) -> Result<Vec<Result<Plan>>> {
    let judges = workspace.judges()?;
    let folder = arguments.cases.as_deref();
    ensure!(
        folder.is_none() || !arguments.ids.is_empty(),
        "say which solution the cases are for: {BONSAI} test ID --cases DIR"
    );
    let problems = match (&arguments.case, &arguments.ids[..]) {
        (Some(_), []) => vec![super::one_problem(workspace, None)?],
        (_, ids) => judging::choose(workspace, ids, warning)?,
    };
    let (flavor, progress) = (
        super::flavor(arguments.debug),
        progress::of_build(problems.len())?,
    );
    let compiled = build::solutions(workspace, &problems, flavor, progress)?;
    let plans = problems.into_iter().zip(compiled).map(|(problem, it)| {
        objections.extend(it.objection.map(|why| format!("{}: {why}", problem.id)));
        Plan::new(Some(workspace), &judges, problem, folder, it.built, warning)
    });
    Ok(plans.collect())
}
