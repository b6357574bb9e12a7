//! Why a case failed, or nearly did, beyond what its verdict says.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::{Crash, Outcome, Settings, Verdict, judge_case};
use crate::build::{self, Flavor};
use crate::run;
use crate::workspace::Workspace;

/// A pass that uses this share of a limit may fail on a slower judge.
pub const CLOSE: f64 = 0.75;
/// How many failed cases of a solution are run again in search of an overflow.
const RERUNS: usize = 5;
/// What printing a backtrace may take, on top of the problem's limits.
const BACKTRACE_TIME: Duration = Duration::from_secs(5);
const BACKTRACE_BYTES: u64 = 512 << 20;

/// Arithmetic that wrapped around silently in an ordinary build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overflow {
    pub case: String,
    /// `file:line:column`, from the workspace's root. See [`Self::located`].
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
            site: workspace.relative(Path::new(site)).display().to_string(),
            message: message.to_owned(),
        })
    }

    /// Moves a site inside std, as in `sum` or `pow`, to the solution's call that led there.
    ///
    /// That costs a build, and a run on the file `input`. If no line comes of it, the site is the
    /// solution's file alone.
    pub fn located(
        self,
        workspace: &Workspace,
        source: &Path,
        input: &Path,
        settings: &Settings,
    ) -> Result<Self> {
        if !self.site.replace('\\', "/").contains("/library/core/src/") {
            return Ok(self);
        }
        let source = std::path::absolute(source)?;
        let stderr = backtrace(workspace, &source, input, settings)?;
        let frames = stderr.rsplit_once("stack backtrace:").unwrap_or_default().1;
        // The solution's modules lie beside it.
        let folder = source.parent().unwrap_or(&source);
        let own = (frames.lines())
            .filter_map(|line| std::path::absolute(line.trim().strip_prefix("at ")?).ok())
            .find(|site| site.starts_with(folder) && !site.to_string_lossy().contains(".rs:0"));
        let site = workspace.relative(own.as_ref().unwrap_or(&source));
        Ok(Self {
            site: site.display().to_string(),
            ..self
        })
    }
}

/// The standard error of a run in which a panic prints its backtrace.
fn backtrace(
    workspace: &Workspace,
    source: &Path,
    input: &Path,
    settings: &Settings,
) -> Result<String> {
    let Ok(mut program) = build::file(workspace, source, Flavor::Backtrace)? else {
        return Ok(String::new());
    };
    program.env.push(("RUST_BACKTRACE".into(), "1".into()));
    let mut quota = settings.quota();
    quota.cpu += BACKTRACE_TIME;
    quota.wall += BACKTRACE_TIME;
    quota.memory_bytes += BACKTRACE_BYTES;
    let mut stderr = Vec::new();
    (run::run(&program, File::open(input)?, &quota)?.stderr).read_to_end(&mut stderr)?;
    Ok(String::from_utf8_lossy(&stderr).into_owned())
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
            let input = &suspect.case.input;
            return (overflow.located(workspace, source, input, settings)).map(Some);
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
