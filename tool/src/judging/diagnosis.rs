//! Why a case failed, or nearly did, beyond what its verdict says.

use std::path::Path;

use anyhow::Result;

use super::{Crash, Outcome, Settings, Verdict, judge_case};
use crate::build::{self, Flavor};
use crate::workspace::Workspace;

/// A pass that uses this share of a limit may fail on a slower judge.
pub const CLOSE: f64 = 0.75;
/// How many failed cases of a solution are run again in search of an overflow.
const RERUNS: usize = 5;

/// Arithmetic that wrapped around silently in an ordinary build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overflow {
    pub case: String,
    /// `file:line:column`, from the workspace's root. A method of std does not tell its caller's
    /// line, so it is described instead.
    pub site: String,
    /// Such as `attempt to multiply with overflow`.
    pub message: String,
}

impl Overflow {
    /// The overflow that ended a run of a [`Flavor::OverflowChecks`] build, if one did.
    pub fn of(outcome: &Outcome, workspace: &Workspace) -> Option<Self> {
        let Crash::Panic { site, message } = Crash::read(&outcome.evidence.stderr)? else {
            return None;
        };
        (message.starts_with("attempt to") && message.ends_with("with overflow")).then(|| Self {
            case: outcome.case.name.clone(),
            site: match site.replace('\\', "/").split_once("/library/core/src/") {
                Some((_, file)) if file.contains("accum.rs") => "a `sum` or `product`".into(),
                Some(_) => "a method of std, such as `pow`".into(),
                None => workspace.relative(Path::new(site)).display().to_string(),
            },
            message: message.to_owned(),
        })
    }
}

/// Runs the first few cases that an overflow may have spoilt again, with overflow checks.
pub fn find_overflow(
    workspace: &Workspace,
    source: &Path,
    settings: &Settings,
    outcomes: &[Outcome],
) -> Result<Option<Overflow>> {
    use Verdict::{MemoryLimitExceeded, RuntimeError, WrongAnswer};
    let suspects: Vec<&Outcome> = outcomes
        .iter()
        .filter(|outcome| {
            matches!(
                outcome.verdict,
                WrongAnswer | RuntimeError | MemoryLimitExceeded
            )
        })
        .take(RERUNS)
        .collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    // With checks on, the compiler refuses nothing new; a failure means the file has changed since.
    let Ok(program) = build::file(workspace, source, Flavor::OverflowChecks)? else {
        return Ok(None);
    };
    for suspect in suspects {
        let checked = judge_case(&program, &suspect.case, settings)?;
        if let Some(overflow) = Overflow::of(&checked, workspace) {
            return Ok(Some(overflow));
        }
    }
    Ok(None)
}

/// A limit that an accepted case came close to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CloseCall<'a> {
    pub case: &'a str,
    /// `time` or `memory`
    pub limit: &'static str,
    /// How much of it was used; over 1 only for a dialogue, by the clock.
    pub share: f64,
}

/// For each limit, the accepted case that came closest to it, if that is close.
pub fn close_calls<'a>(outcomes: &'a [Outcome], settings: &Settings) -> Vec<CloseCall<'a>> {
    let closest = |limit, share: &dyn Fn(&Outcome) -> f64| {
        outcomes
            .iter()
            .filter(|outcome| outcome.verdict == Verdict::Accepted)
            .map(|outcome| CloseCall {
                case: &outcome.case.name,
                limit,
                share: share(outcome),
            })
            .filter(|call| call.share >= CLOSE)
            .max_by(|a, b| a.share.total_cmp(&b.share))
    };
    let time = closest("time", &|outcome| {
        // A dialogue is held to its CPU time here, but many judges go by the clock.
        let time = match settings.interactor {
            Some(_) if !outcome.evidence.machine_was_busy => {
                outcome.usage.cpu.max(outcome.usage.wall)
            }
            _ => outcome.usage.time(),
        };
        time.div_duration_f64(settings.time_limit)
    });
    let memory = closest("memory", &|outcome| {
        (outcome.usage.memory_kb * 1024) as f64 / settings.memory_limit_bytes as f64
    });
    time.into_iter().chain(memory).collect()
}
