//! The plan of a test run: which problems, on which cases, by which rules.
//!
//! What is odd but stops nothing goes to a `warn` callback, in words.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::diagnosis::{self, Overflow};
use super::{Outcome, Settings, Task, judge_tasks};
use crate::base::files::{self, shown};
use crate::base::names;
use crate::base::shell::{self, BONSAI};
use crate::build::{Built, Role};
use crate::run::Program;
use crate::workspace::Workspace;
use crate::workspace::cases::{self, Case, validate};
use crate::workspace::judges::{Conditions, Judges};
use crate::workspace::problem::{Problem, Spec};

/// How one problem is to be judged.
pub struct Plan {
    pub problem: Problem,
    pub program: Built,
    pub settings: Settings,
    cases: Vec<Case>,
    /// Where the cases are.
    folder: PathBuf,
    spec: Spec,
}

/// The problems that were named; else all, with a warning for each file or folder that is left out.
pub fn choose(
    workspace: &Workspace,
    ids: &[String],
    warn: impl Fn(String),
) -> Result<Vec<Problem>> {
    let settings = workspace.root().join("bonsai.toml");
    files::missaved_twin(&settings).into_iter().for_each(&warn);
    if ids.is_empty() {
        let (mut problems, is_put_away) =
            (workspace.distinct_problems(&warn)?, workspace.is_put_away());
        let away = Vec::from_iter(problems.extract_if(.., |it| is_put_away(it)));
        if let [first, others @ ..] = &away[..] {
            let more = match others.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            warn(format!(
                "left out, for lying in a subfolder with no cases: {}{more}",
                shown(&first.source)
            ));
        }
        workspace.orphaned_cases()?.into_iter().for_each(warn);
        return Ok(problems);
    }
    let problems = ids.iter().map(|id| workspace.resolve_many(id));
    let mut problems = problems.collect::<Result<Vec<_>>>()?.concat();
    problems.sort_by_cached_key(|it| (names::natural_key(&it.id), it.source.clone()));
    problems.dedup();
    let twins = (problems.iter()).filter_map(|problem| files::missaved_twin(&problem.source));
    twins.for_each(warn);
    Ok(problems)
}

impl Plan {
    /// `folder` holds the cases, if they are not the problem's own.
    pub fn new(
        workspace: Option<&Workspace>,
        judges: &Judges,
        problem: Problem,
        folder: Option<&Path>,
        program: Built,
        warn: impl Fn(String),
    ) -> Result<Self> {
        let folder = folder.unwrap_or(&problem.cases_dir);
        let spec = Spec::read(folder)?.map_or_else(|| problem.spec(), Ok)?;
        let judge = judges.for_problem(&problem.id, &spec)?;
        // A broken library fails the checker too, which would hide that the solution does not compile.
        let settings = match program {
            Ok(_) => Settings::prepare(workspace, &spec, judge)?,
            Err(_) => Settings::new(&spec, judge),
        };
        if let Some(file) = package_settings(folder).filter(|_| spec.path.is_none()) {
            warn(format!(
                "{} is not read, so the package's limits and its way of judging do not apply; `{BONSAI} import` reads it",
                shown(&file)
            ));
        }
        spec.doubts().into_iter().for_each(&warn);
        for (role, named) in [
            (Role::Checker, &spec.checker),
            (Role::Interactor, &spec.interactor),
        ] {
            match (named, role.find(folder)) {
                (None, Ok(Some(file))) => {
                    let (path, name) = (shown(&file), files::name(&file));
                    warn(format!(
                        "{path} is not used; add {role} = {name:?} to the problem.toml beside it"
                    ));
                }
                (None, Err(error)) => warn(format!("{error:#}")),
                _ => {}
            }
        }
        let found = cases::discover(folder)?;
        for stray in &found.strays {
            warn(format!("{} has no input, so it is no case", shown(stray)));
        }
        if found.cases.is_empty() {
            let (id, folder) = (&problem.id, shown(folder));
            warn(format!(
                "{id} has no cases; add NAME.in and NAME.out to {folder}"
            ));
        }
        Ok(Self {
            folder: folder.to_owned(),
            problem,
            program,
            settings,
            cases: found.cases,
            spec,
        })
    }

    /// The same plan for one of its cases alone.
    pub fn only(self, name: &str) -> Result<Self> {
        let case = cases::named(&self.cases, name, &self.problem.id, &self.folder)?.clone();
        Ok(Self {
            cases: vec![case],
            ..self
        })
    }

    /// The plan for any command, which needs a workspace only if it is given a problem's id.
    pub fn for_command(
        command: &str,
        ids: &[String],
        folder: Option<&Path>,
        warn: impl Fn(String),
    ) -> Result<Self> {
        // The path of a program needs no second pair of quotes, whatever it holds.
        let words = if Path::new(command).is_file() {
            vec![command.to_owned()]
        } else {
            shell::split(command)
                .context("--cmd: a quote is not closed, or a backslash comes last")?
        };
        let (path, words) = words.split_first().context("--cmd: the command is empty")?;
        let program = Program {
            args: words.iter().map(Into::into).collect(),
            ..Program::new(path)
        };
        let (problem, workspace) = match (ids, folder) {
            ([id], _) => {
                let workspace = Workspace::current()?;
                (workspace.resolve(id)?, Some(workspace))
            }
            ([], Some(folder)) => {
                let workspace = Workspace::find(folder).or_else(|_| Workspace::current());
                // The folder's name stands for the id, so testcases/boj_9663 keeps its judge.
                let own = workspace
                    .as_ref()
                    .ok()
                    .and_then(|it| it.id_of_cases(folder));
                let problem = Problem {
                    id: own.unwrap_or(files::name(&folder.canonicalize()?)),
                    source: path.into(),
                    cases_dir: folder.to_owned(),
                };
                (problem, workspace.ok())
            }
            ([], None) => {
                bail!("say which cases to use: {BONSAI} test --cmd 'COMMAND' --cases DIR")
            }
            _ => bail!("--cmd takes at most one ID; put quotes around the whole command"),
        };
        let workspace = workspace.as_ref();
        let judges = workspace.map_or_else(|| Ok(Judges::built_in()), Workspace::judges)?;
        Self::new(workspace, &judges, problem, folder, Ok(program), warn)
    }

    /// Holds the cases against the limits, and looks for an overflow behind the failures.
    ///
    /// This compiles, so it should wait until no case is being timed.
    pub fn diagnose(
        &self,
        workspace: &Workspace,
        outcomes: &[Outcome],
        warn: impl Fn(String),
    ) -> Result<Option<Overflow>> {
        let Problem { id, source, .. } = &self.problem;
        if self.program.is_ok() && !self.spec.is_interactive() {
            // The limits name the variables of the solution in problems/, not an attempt's.
            let first = workspace.problem(self.problem.main_id());
            match validate::breaches(&first.source, &self.spec, &self.cases) {
                Ok(breaches) => (breaches.iter())
                    .for_each(|(case, fault)| warn(format!("{} {fault}", shown(&case.input)))),
                Err(error) => warn(format!(
                    "the cases of {id} were not checked against [input]: {error:#}"
                )),
            }
        }
        if self.program.is_ok() {
            let differences =
                Conditions::of(&self.problem).unlike_judge(workspace, id, &self.spec)?;
            differences.into_iter().for_each(&warn);
        }
        diagnosis::find_overflow(workspace, source, &self.settings, outcomes)
    }
}

/// The settings of the Kattis or Polygon package that `folder` is, or whose tests it holds.
fn package_settings(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let is_inner = |it: &&Path| ["data", "sample", "secret", "tests"].contains(&&*files::name(it));
    let root = folder.ancestors().find(|it| !is_inner(it))?;
    let files = ["problem.yaml", "problem.xml"].map(|name| root.join(name));
    files.into_iter().find(|file| file.is_file())
}

/// Runs the cases of all plans as one queue, so that no core waits at the end of a problem.
///
/// `follow` gets each plan in turn with its outcomes as they come, and hands them back.
pub fn judge_plans(
    plans: &[Plan],
    jobs: usize,
    mut follow: impl FnMut(&Plan, &mut dyn Iterator<Item = Result<Outcome>>) -> Result<Vec<Outcome>>,
) -> Result<Vec<Vec<Outcome>>> {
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
    judge_tasks(&tasks, jobs, |outcomes| {
        let own = |plan: &Plan| plan.program.as_ref().map_or(0, |_| plan.cases.len());
        let each = |plan| follow(plan, &mut outcomes.take(own(plan)));
        plans.iter().map(each).collect()
    })
}
