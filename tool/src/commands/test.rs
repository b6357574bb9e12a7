//! `bonsai test`: build solutions and judge them on their cases.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use bonsai::build::Built;
use bonsai::cases::{self, Case};
use bonsai::judges::Judges;
use bonsai::judging::{self, Settings, Task};
use bonsai::problem::{Problem, Spec};
use bonsai::run::Program;
use bonsai::workspace::Workspace;

use super::Status;
use crate::report::results::{Layout, Results};
use crate::report::{self, progress, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: every problem]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Take the cases from this folder instead of testcases/ID
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Print one JSON object per case
    #[arg(long)]
    json: bool,
    /// Run this many cases at once [default: one per core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// How one problem is to be judged.
struct Plan {
    problem: Problem,
    cases: Vec<Case>,
    settings: Settings,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let workspace = Workspace::current()?;
    let judges = workspace.judges()?;
    if let Some(folder) = &arguments.cases {
        ensure!(
            folder.is_dir(),
            "--cases: {} is not a folder",
            folder.display()
        );
        ensure!(
            !arguments.ids.is_empty(),
            "say which solution the cases are for: bonsai test ID --cases DIR"
        );
    }

    // A problem that is set up wrongly stops no other, but the run cannot pass.
    let mut plans = Vec::new();
    let mut unusable = 0;
    for problem in choose(&workspace, &arguments.ids)? {
        match plan(problem, arguments.cases.as_deref(), &judges) {
            Ok(plan) => plans.push(plan),
            Err(error) => {
                report::error(&error);
                unusable += 1;
            }
        }
    }
    if plans.is_empty() && unusable > 0 {
        return Ok(Status::BadSetup);
    }

    let problems: Vec<Problem> = plans.iter().map(|plan| plan.problem.clone()).collect();
    let built = progress::build(&workspace, &problems)?;
    let layout = match &problems[..] {
        _ if arguments.json => Layout::Json,
        [_] => Layout::ByCase,
        _ => Layout::ByProblem {
            id_width: problems
                .iter()
                .map(|problem| problem.id.len())
                .max()
                .unwrap_or(0),
        },
    };
    let mut results = Results::new(layout);
    judge(
        &plans,
        &built,
        arguments
            .jobs
            .map_or_else(judging::default_jobs, usize::from),
        &mut results,
    )?;
    results.summarise()?;

    if unusable > 0 {
        bail!(
            "{} could not be judged; see the first error above",
            report::count(unusable, "problem")
        );
    } else if results.any_failed() {
        return Ok(Status::SolutionFailed);
    }
    ensure!(
        results.any_accepted(),
        "nothing was checked: no case has both an input and an expected output"
    );
    Ok(Status::Success)
}

/// The problems that were named; else all, with a warning for each file or folder that is left out.
fn choose(workspace: &Workspace, ids: &[String]) -> Result<Vec<Problem>> {
    if ids.is_empty() {
        for file in workspace.misnamed()? {
            report::warning(file.message);
        }
        for folder in workspace.orphaned_cases()? {
            let id = folder.file_name().unwrap_or_default().display();
            report::warning(format!(
                "{} has no solution; write problems/{id}.rs",
                shown(&folder)
            ));
        }
        return workspace.problems();
    }
    let mut problems = Vec::new();
    for id in ids {
        let problem = workspace.resolve(id)?;
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }
    problems.sort_by(|a, b| bonsai::names::natural_order(&a.id, &b.id));
    Ok(problems)
}

fn plan(problem: Problem, folder: Option<&Path>, judges: &Judges) -> Result<Plan> {
    let folder = folder.unwrap_or(&problem.cases_dir);
    let spec = Spec::read(folder)?.map_or_else(|| problem.spec(), Ok)?;
    let settings = Settings::new(&spec, judges.for_problem(&problem.id, &spec)?);
    let found = cases::discover(folder)?;
    for stray in &found.strays {
        report::warning(format!(
            "{} has no input; add {}",
            shown(stray),
            shown(&stray.with_extension("in"))
        ));
    }
    if found.cases.is_empty() {
        report::warning(format!(
            "{} has no cases; add NAME.in and NAME.out to {}",
            problem.id,
            shown(folder)
        ));
    }
    Ok(Plan {
        problem,
        cases: found.cases,
        settings,
    })
}

/// Runs the cases of all problems as one queue, so that no core waits at the end of a problem.
fn judge(plans: &[Plan], built: &[Built], jobs: usize, results: &mut Results) -> Result<()> {
    let programs: Vec<Option<Program>> = built
        .iter()
        .map(|built| match built {
            Built::Executable(path) => Some(Program::new(path)),
            Built::Failed(_) => None,
        })
        .collect();
    let mut tasks = Vec::new();
    for (
        Plan {
            cases, settings, ..
        },
        program,
    ) in plans.iter().zip(&programs)
    {
        if let Some(program) = program {
            tasks.extend(cases.iter().map(|case| Task {
                program,
                case,
                settings,
            }));
        }
    }
    judging::judge_tasks(&tasks, jobs, |outcomes| {
        for (plan, built) in plans.iter().zip(built) {
            let id = &plan.problem.id;
            match built {
                Built::Executable(_) => {
                    results.judged(id, &plan.settings, outcomes.take(plan.cases.len()))?
                }
                Built::Failed(errors) => results.not_compiled(id, errors)?,
            }
        }
        Ok(())
    })
}
