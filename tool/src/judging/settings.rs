//! The rules of one problem, from its `problem.toml` and its judge.

use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::Verdict;
use crate::build::Role;
use crate::judging::compare::Comparison;
use crate::run::{Program, Quota};
use crate::workspace::Workspace;
use crate::workspace::judges::Profile;
use crate::workspace::problem::{Mode, Problem, Protocol, Referee, Spec};

const MIB: u64 = 1 << 20;

/// The rules that a problem's cases are judged by.
#[derive(Clone, Debug)]
pub struct Settings {
    pub time_limit: Duration,
    pub memory_limit_bytes: u64,
    pub output_limit_bytes: u64,
    pub stack_bytes: u64,
    pub comparison: Comparison,
    /// Takes the place of the comparison.
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub protocol: Protocol,
    pub validator_flags: Vec<String>,
    /// What the problem needs in order to be judged, and lacks.
    pub unattached: Option<Referee>,
    /// Whether other outputs than the expected one may be right, with no checker to tell.
    pub has_several_answers: bool,
}

impl Settings {
    /// A problem's own rules, ready to tell right answers from wrong ones.
    pub fn for_problem(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let (judges, spec) = (workspace.judges()?, problem.spec()?);
        if let Some(advice) = spec.unattached_advice() {
            bail!(advice);
        }
        Self::prepare(
            Some(workspace),
            &spec,
            judges.for_problem(&problem.id, &spec)?,
        )
    }

    /// [`Self::new`] for a problem of a workspace: enough to run it, but not to judge it.
    pub fn without_referees(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let (spec, judges) = (problem.spec()?, workspace.judges()?);
        Ok(Self::new(&spec, judges.for_problem(&problem.id, &spec)?))
    }

    /// [`Self::new`], with the checker and the interactor, which are built if they are source files.
    pub fn prepare(workspace: Option<&Workspace>, spec: &Spec, judge: &Profile) -> Result<Self> {
        spec.refuse_slipped_tolerance()?;
        let toml = spec.file();
        let ready = |role: Role, name: Option<&Path>| {
            name.map(|name| role.build(workspace, &toml.with_file_name("").join(name)))
                .transpose()
                .with_context(|| toml.display().to_string())
        };
        Ok(Self {
            checker: ready(Role::Checker, spec.checker.as_deref())?,
            interactor: ready(Role::Interactor, spec.interactor.as_deref())?,
            ..Self::new(spec, judge)
        })
    }

    /// The limits and the comparison alone: what `problem.toml` says, and the judge's rules for
    /// the rest. It builds nothing, so to judge by, use [`Self::prepare`].
    pub fn new(spec: &Spec, judge: &Profile) -> Self {
        let or = |limit: Option<NonZeroU32>, default| limit.map_or(default, |n| n.get().into());
        let implied = spec.tolerance.map(|_| Mode::Float);
        let mode = spec.compare.or(implied).unwrap_or(judge.compare);
        Self {
            time_limit: Duration::from_millis(or(spec.time_limit_ms, 2000)),
            memory_limit_bytes: or(spec.memory_limit_mb, 256) * MIB,
            output_limit_bytes: or(spec.output_limit_mb, 256) * MIB,
            stack_bytes: u64::from(judge.stack_mb) * MIB,
            comparison: Comparison {
                mode,
                ignore_case: spec
                    .ignore_case
                    .unwrap_or(judge.ignore_case && mode != Mode::Exact),
                tolerance: spec.tolerance.unwrap_or(Comparison::default().tolerance),
            },
            checker: None,
            interactor: None,
            protocol: spec.protocol,
            validator_flags: spec.validator_flags.clone(),
            unattached: spec.unattached(),
            has_several_answers: spec.several_answers == Some(true)
                && spec.checker.is_none()
                && spec.interactor.is_none(),
        }
    }

    /// What is left of a verdict that was reached without a program that the problem needs.
    pub(super) fn upheld(&self, verdict: Verdict) -> Verdict {
        match (self.unattached, verdict) {
            // The solution was given the interactor's secret, so even a crash proves nothing.
            (Some(Referee::Interactor), _) | (Some(_), Verdict::Accepted) => Verdict::Unchecked,
            (Some(_), Verdict::WrongAnswer | Verdict::PresentationError)
                if self.interactor.is_none() =>
            {
                Verdict::Unchecked
            }
            (_, Verdict::WrongAnswer | Verdict::PresentationError) if self.has_several_answers => {
                Verdict::Unchecked
            }
            _ => verdict,
        }
    }

    /// A run may go a quarter over the time limit, which tells a near miss from a hopeless one.
    pub fn quota(&self) -> Quota {
        let cpu = self.time_limit + self.time_limit / 4;
        Quota {
            cpu,
            // The clock also runs while the interactor thinks.
            wall: match self.interactor {
                Some(_) => 2 * self.time_limit + Duration::from_secs(1),
                None => cpu,
            },
            memory_bytes: self.memory_limit_bytes,
            output_bytes: self.output_limit_bytes,
            stack_bytes: self.stack_bytes,
        }
    }

    /// For a checker or an interactor, which must outlast the solution.
    pub(super) fn referee_quota(&self) -> Quota {
        let time = self.quota().wall + Duration::from_secs(5);
        Quota {
            cpu: time,
            wall: time,
            memory_bytes: self.memory_limit_bytes.max(2048 * MIB),
            output_bytes: self.output_limit_bytes.max(256 * MIB),
            stack_bytes: self.stack_bytes.max(256 * MIB),
        }
    }
}
