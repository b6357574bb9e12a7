//! `bonsai test`: build solutions and judge them on their cases.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bonsai::build::Built;
use bonsai::judging::diagnosis;
use bonsai::judging::{self, Outcome, Settings, Task, Verdict};
use bonsai::run::Program;
use bonsai::workspace::Workspace;
use bonsai::workspace::cases::validate;
use bonsai::workspace::cases::{self, Case};
use bonsai::workspace::judges::Judges;
use bonsai::workspace::problem::{Problem, Spec};

use super::Status;
use crate::cli::report::results::{Layout, Results};
use crate::cli::report::{self, progress, shown};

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

/// How one problem is to be judged.
struct Plan {
    id: String,
    source: PathBuf,
    /// The program, or the compiler's errors.
    program: Result<Program, Vec<String>>,
    cases: Vec<Case>,
    spec: Spec,
    settings: Settings,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    if let Some(folder) = &arguments.cases {
        ensure!(
            folder.is_dir(),
            "--cases: {} is not a folder",
            folder.display()
        );
    }
    let mut workspace = None;
    let planned = match &arguments.cmd {
        Some(command) => vec![plan_command(command, &arguments)],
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
        return Ok(Status::BadSetup);
    }

    let layout = match &plans[..] {
        _ if arguments.json => Layout::Json,
        [_] => Layout::ByCase,
        _ => Layout::ByProblem {
            id_width: plans.iter().map(|plan| plan.id.len()).max().unwrap_or(0),
        },
    };
    let mut results = Results::new(layout, arguments.stderr);
    let jobs = arguments
        .jobs
        .map_or_else(judging::default_jobs, usize::from);
    let outcomes = judge(&plans, jobs, &mut results)?;
    // This compiles, so it waits until every verdict is out and no case is being timed.
    if let Some(workspace) = &workspace {
        for (plan, outcomes) in plans.iter().zip(outcomes) {
            // The limits name the variables of the solution in problems/, not an attempt's.
            warn_of_quota(plan, &workspace.problem(&plan.id).source);
            if let Some(overflow) =
                diagnosis::find_overflow(workspace, &plan.source, &plan.settings, &outcomes)?
            {
                results.overflowed(&plan.id, &overflow)?;
            }
        }
    }
    results.summarise()?;

    if unusable > 0 {
        bail!(
            "{} could not be judged; see the first error above",
            report::count(unusable, "problem")
        );
    } else if results.any(Verdict::JudgeError) {
        bail!("a checker or an interactor failed, so a JE says nothing about the solution");
    } else if results.any_failed() {
        return Ok(Status::SolutionFailed);
    }
    ensure!(
        results.any(Verdict::Accepted),
        "nothing was checked: no case has both an input and an expected output"
    );
    Ok(Status::Success)
}

fn warn_of_quota(plan: &Plan, source: &Path) {
    if plan.program.is_err() || plan.settings.interactor.is_some() {
        return;
    }
    match validate::breaches(source, &plan.spec, &plan.cases) {
        Ok(breaches) => {
            for (case, fault) in breaches {
                report::warning(format!("{} {fault}", shown(&case.input)));
            }
        }
        Err(error) => report::warning(format!(
            "the cases of {} were not checked against [input]: {error:#}",
            plan.id
        )),
    }
}

fn plan_solutions(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Result<Plan>>> {
    let judges = workspace.judges()?;
    let folder = arguments.cases.as_deref();
    ensure!(
        folder.is_none() || !arguments.ids.is_empty(),
        "say which solution the cases are for: bonsai test ID --cases DIR"
    );
    let problems = choose(workspace, &arguments.ids)?;
    let built = progress::build(workspace, &problems)?;
    let plans = problems.iter().zip(built).map(|(problem, built)| {
        let program = match built {
            Built::Executable(path) => Ok(Program::new(path)),
            Built::Failed(errors) => Err(errors),
        };
        plan(Some(workspace), &judges, problem, folder, program)
    });
    Ok(plans.collect())
}

fn plan_command(command: &str, arguments: &Arguments) -> Result<Plan> {
    let words =
        shlex::split(command).context("--cmd: a quote is not closed, or a backslash comes last")?;
    let (path, words) = words.split_first().context("--cmd: the command is empty")?;
    let program = Program {
        args: words.iter().map(Into::into).collect(),
        ..Program::new(path)
    };
    let folder = arguments.cases.as_deref();
    let (workspace, problem) = match (&arguments.ids[..], folder) {
        ([id], _) => {
            let workspace = Workspace::current()?;
            let problem = workspace.resolve(id)?;
            (Some(workspace), problem)
        }
        ([], Some(folder)) => {
            // The folder's name stands for the id, so testcases/boj_9663 keeps its judge.
            let name = folder.canonicalize()?;
            let problem = Problem {
                id: name.file_name().unwrap_or_default().display().to_string(),
                source: path.into(),
                cases_dir: folder.to_owned(),
            };
            (
                Workspace::find(folder)
                    .or_else(|_| Workspace::current())
                    .ok(),
                problem,
            )
        }
        ([], None) => bail!("say which cases to use: bonsai test --cmd 'COMMAND' --cases DIR"),
        _ => bail!("--cmd takes at most one ID; put quotes around the whole command"),
    };
    let judges = workspace
        .as_ref()
        .map_or_else(|| Ok(Judges::built_in()), Workspace::judges)?;
    plan(workspace.as_ref(), &judges, &problem, folder, Ok(program))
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
    problems.sort_by(|a, b| bonsai::base::names::natural_order(&a.id, &b.id));
    Ok(problems)
}

fn plan(
    workspace: Option<&Workspace>,
    judges: &Judges,
    problem: &Problem,
    folder: Option<&Path>,
    program: Result<Program, Vec<String>>,
) -> Result<Plan> {
    let folder = folder.unwrap_or(&problem.cases_dir);
    let spec = Spec::read(folder)?.map_or_else(|| problem.spec(), Ok)?;
    let judge = judges.for_problem(&problem.id, &spec)?;
    // A broken library fails the checker too, which would hide that the solution does not compile.
    let settings = match program {
        Ok(_) => Settings::prepare(workspace, &spec, judge)?,
        Err(_) => Settings::new(&spec, judge),
    };
    for (key, named) in [("checker", &spec.checker), ("interactor", &spec.interactor)] {
        let file = folder.join(format!("{key}.rs"));
        if named.is_none() && file.is_file() {
            report::warning(format!(
                "{} is not used; add {key} = \"{key}.rs\" to the problem.toml beside it",
                shown(&file)
            ));
        }
    }
    let found = cases::discover(folder)?;
    for stray in &found.strays {
        report::warning(format!("{} has no input, so it is no case", shown(stray)));
    }
    if found.cases.is_empty() {
        report::warning(format!(
            "{} has no cases; add NAME.in and NAME.out to {}",
            problem.id,
            shown(folder)
        ));
    }
    Ok(Plan {
        id: problem.id.clone(),
        source: problem.source.clone(),
        program,
        cases: found.cases,
        spec,
        settings,
    })
}

/// Runs the cases of all problems as one queue, so that no core waits at the end of a problem.
fn judge(plans: &[Plan], jobs: usize, results: &mut Results) -> Result<Vec<Vec<Outcome>>> {
    let mut tasks = Vec::new();
    for plan in plans {
        if let Ok(program) = &plan.program {
            let settings = &plan.settings;
            tasks.extend(plan.cases.iter().map(|case| Task {
                program,
                case,
                settings,
            }));
        }
    }
    judging::judge_tasks(&tasks, jobs, |outcomes| {
        let report = |plan: &Plan| match &plan.program {
            Ok(_) => results.judged(&plan.id, &plan.settings, outcomes.take(plan.cases.len())),
            Err(errors) => {
                results.not_compiled(&plan.id, errors)?;
                Ok(Vec::new())
            }
        };
        plans.iter().map(report).collect()
    })
}
