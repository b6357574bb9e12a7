//! From a solution to its trace: build it, record a run, and add what the recording lacks.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::estimate::{Probing, estimate};
use super::model::Ended;
use super::{Feed, Options, Subject, Trace, calls, instrument, record};
use crate::base::files;
use crate::build::{self, Flavor};
use crate::judging::Settings;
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
    /// The function whose calls take the place of marks.
    pub function: Option<&'a str>,
    pub max_nodes: usize,
    pub timeout: Duration,
}

impl Tracer<'_> {
    /// The trace of one run, or else the compiler's errors.
    pub fn trace(&self, problem: &Problem) -> Result<Result<Trace, Vec<String>>> {
        let (workspace, input, id) = (self.workspace, &self.input, &problem.id);
        let quota = Settings::without_referees(workspace, problem)?.quota();
        let (subject, built) = match self.function {
            Some(function) => (Subject::Calls, calls::build(workspace, problem, function)?),
            None => (
                Subject::Marks,
                build::file(workspace, &problem.source, Flavor::Trace)?,
            ),
        };
        let program = match built {
            Ok(program) => program,
            Err(errors) => return Ok(Err(errors)),
        };
        let options = Options {
            subject,
            max_nodes: self.max_nodes,
            timeout: self.timeout,
            quota,
        };
        let recording = record(&program, input, options)?;
        let mut trace = recording.trace(id)?;
        trace.first_vertex = problem.spec()?.first_vertex;
        if let Some(function) = self.function {
            calls::describe(&mut trace, &recording.journal, function);
            ensure!(
                trace.ended != Ended::Finished || trace.counts.nodes > 0,
                "{id} never called `{function}` on {}, so there is nothing to trace",
                input.name
            );
        } else if trace.ended == Ended::TimedOut && trace.counts.nodes > 0 {
            let estimate = estimate(workspace, problem, input, &quota, Probing::new(1, None));
            // The trace stands without one.
            trace.estimate = estimate.ok().and_then(Result::ok).map(Into::into);
        }
        if trace.ended == Ended::Finished && trace.counts.nodes == 0 && trace.walks.is_empty() {
            let choices = instrument::recursive_functions(&files::read_text(&problem.source)?);
            let choices = choices
                .iter()
                .map(|name| format!("\n    bonsai trace {id} --fn {name}"));
            bail!(
                "{id} reached no mark on {}, so there is nothing to trace\n\
                 Name a recursive function with `--fn NAME`, or pass each promising test through \
                 `algo::backtrack::branch`; docs/trace.md shows how.{}",
                input.name,
                choices.collect::<String>()
            );
        }
        Ok(Ok(trace))
    }
}
