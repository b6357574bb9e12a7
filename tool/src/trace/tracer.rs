//! From a solution to its trace: build it, record a run, and add what the recording lacks.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::calls::{self, Instrumented};
use super::estimate::{Probing, estimate};
use super::model::Ended;
use super::{Feed, Options, Recording, Subject, Trace, record};
use crate::base::files;
use crate::base::shell::BONSAI;
use crate::build::{self, Flavor};
use crate::judging::Settings;
use crate::run::Program;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// What `--compare` names.
pub enum Rival {
    Saved(Box<Trace>),
    Solution(Problem),
}

impl Rival {
    pub fn find(workspace: &Workspace, name: &str) -> Result<Self> {
        let path = Path::new(name);
        if files::extension(path) == "json" {
            return Ok(Self::Saved(Box::new(Trace::read(path)?)));
        }
        let problem = workspace.resolve(name)?;
        problem.refuse_interactive()?;
        Ok(Self::Solution(problem))
    }
}

/// What the solutions of a comparison share.
pub struct Tracer<'a> {
    pub workspace: &'a Workspace,
    pub input: Feed,
    /// The functions whose calls take the place of marks.
    pub function: Option<&'a str>,
    pub max_nodes: usize,
    pub timeout: Duration,
}

/// A trace, or else the compiler's errors.
type Traced = Result<Trace, Vec<String>>;

impl Tracer<'_> {
    /// The trace of one run: of the functions named, else of the marks, else of its recursion.
    pub fn trace(&self, problem: &Problem) -> Result<Traced> {
        let (id, input) = (&problem.id, &self.input.name);
        if let Some(function) = self.function {
            let traced = self.calls(problem, function)?;
            ensure!(
                !traced.as_ref().is_ok_and(finished_empty),
                "{id} never called `{function}` on {input}, so there is nothing to trace"
            );
            return Ok(traced);
        }
        let source = files::read_text(&problem.source)?;
        let recursions = calls::recursions(&source);
        let is_unmarked = !recursions.is_empty() && !source.contains("::backtrack");
        // Only the library records, and a module of the solution may use it too.
        if !is_unmarked
            || source.contains(&build::library_name(self.workspace)?)
            || source.contains("mod ")
        {
            match self.marks(problem)? {
                Ok(trace) if finished_empty(&trace) || is_unmarked && is_empty(&trace) => {}
                traced => return Ok(traced),
            }
        }
        for (index, function) in recursions.iter().enumerate().filter(|_| is_unmarked) {
            match self.calls(problem, function)? {
                Ok(trace) if finished_empty(&trace) => {}
                mut traced => {
                    if let Ok(Trace {
                        calls: Some(calls), ..
                    }) = &mut traced
                    {
                        calls.automatic = true;
                        calls.others = recursions[index + 1..].to_vec();
                    }
                    return Ok(traced);
                }
            }
        }
        ensure!(
            !is_unmarked,
            "{id} has no marks, and never called `{}` on {input}, so there is nothing to trace",
            recursions.join("` or `")
        );
        let choices =
            (recursions.iter()).map(|name| format!("\n    {BONSAI} trace {id} --fn {name}"));
        bail!(
            "{id} reached no mark on {input}, so there is nothing to trace\n\
             Name a function or closure with `--fn NAME`, or pass each promising test through \
             `algo::backtrack::branch`; docs/trace.md shows how.{}",
            choices.collect::<String>()
        )
    }

    fn marks(&self, problem: &Problem) -> Result<Traced> {
        let program = match build::file(self.workspace, &problem.source, Flavor::Trace)? {
            Ok(program) => program,
            Err(errors) => return Ok(Err(errors)),
        };
        let (_, mut trace) = self.run(problem, &program, Subject::Marks)?;
        if trace.ended == Ended::TimedOut && trace.counts.nodes > 0 {
            let quota = Settings::without_referees(self.workspace, problem)?.quota();
            let probing = Probing::new(1, None);
            let estimate = estimate(self.workspace, problem, &self.input, &quota, probing);
            // The trace stands without one.
            trace.estimate = estimate.ok().and_then(Result::ok).map(Into::into);
        }
        Ok(Ok(trace))
    }

    fn calls(&self, problem: &Problem, names: &str) -> Result<Traced> {
        let copy = match Instrumented::build(self.workspace, problem, names)? {
            Ok(copy) => copy,
            Err(errors) => return Ok(Err(errors)),
        };
        let (recording, mut trace) = self.run(problem, &copy.program, Subject::Calls)?;
        copy.describe(&mut trace, &recording.journal);
        Ok(Ok(trace))
    }

    fn run(
        &self,
        problem: &Problem,
        program: &Program,
        subject: Subject,
    ) -> Result<(Recording, Trace)> {
        let options = Options {
            subject,
            max_nodes: self.max_nodes,
            timeout: self.timeout,
            quota: Settings::without_referees(self.workspace, problem)?.quota(),
        };
        let recording = record(program, &self.input, options)?;
        let (mut trace, spec) = (recording.trace(&problem.id)?, problem.spec()?);
        (trace.first_vertex, trace.vertex_names) = (spec.first_vertex, spec.vertex_names);
        Ok((recording, trace))
    }
}

fn is_empty(trace: &Trace) -> bool {
    trace.counts.nodes == 0 && (trace.calls.is_some() || trace.walks.is_empty())
}

fn finished_empty(trace: &Trace) -> bool {
    trace.ended == Ended::Finished && is_empty(trace)
}
