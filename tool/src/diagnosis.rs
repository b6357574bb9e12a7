//! Why a case failed, or nearly did, beyond what its verdict says.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use anyhow::Result;

use crate::build::{self, Built, Flavor};
use crate::compare::{Comparison, Findings, Mode};
use crate::excerpt::Excerpt;
use crate::judging::{self, Outcome, Settings, Verdict};
use crate::run::Program;
use crate::workspace::Workspace;

/// Numbers this close, absolutely or relatively, differ only in rounding.
const ROUNDING: f64 = 0.01;
/// A pass that uses this share of a limit may fail on a slower judge.
pub const CLOSE: f64 = 0.75;
/// How many failed cases of a solution are run again in search of an overflow.
const RERUNS: usize = 5;

/// What a Rust program's standard error says of its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash<'a> {
    StackOverflow,
    /// proconio was asked for more than the input holds.
    InputRanOut,
    /// proconio met a token that is no value of the type it was to read.
    Misread {
        token: &'a str,
        kind: &'a str,
    },
    Panic {
        /// `file:line:column`
        site: &'a str,
        message: &'a str,
    },
}

impl<'a> Crash<'a> {
    pub fn read(stderr: &'a str) -> Option<Self> {
        if stderr.contains("has overflowed its stack") {
            return Some(Self::StackOverflow);
        }
        let mut lines = stderr.split_once(" panicked at ")?.1.lines();
        let first = lines.next()?;
        // Before Rust 1.73, the message came first, in quotes.
        let (message, site) = match first.strip_prefix('\'') {
            Some(rest) => rest.rsplit_once("', ").unwrap_or((rest, "")),
            None => (lines.next().unwrap_or(""), first.trim_end_matches(':')),
        };
        let misread = || {
            let rest = message.strip_prefix("failed to parse the input `")?;
            let (token, rest) = rest.split_once("` to the value of type `")?;
            let kind = rest.split_once('`')?.0;
            Some(Self::Misread { token, kind })
        };
        Some(if message.starts_with("failed to get the next token") {
            Self::InputRanOut
        } else {
            misread().unwrap_or(Self::Panic { site, message })
        })
    }
}

/// The only way in which a wrong output differs from the expected one, spacing aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    LetterCase,
    Rounding,
}

/// Finds whether two outputs differ only by a slip. The excerpts mark their first difference.
pub fn slip(
    comparison: Comparison,
    [mut expected, mut actual]: [&File; 2],
    excerpts: [&Excerpt; 2],
) -> io::Result<Option<Slip>> {
    let [Some(wanted), Some(printed)] = excerpts.map(marked_token) else {
        return Ok(None);
    };
    let mut lenient = comparison;
    let slip = if wanted.eq_ignore_ascii_case(printed) {
        lenient.ignore_case = true;
        if lenient.mode != Mode::Float {
            lenient.mode = Mode::Tokens;
        }
        Slip::LetterCase
    } else {
        (lenient.mode, lenient.tolerance) = (Mode::Float, ROUNDING);
        Slip::Rounding
    };
    let agree = |found: Findings| found.difference.or(found.unequal_integers).is_none();
    // The first difference usually settles it, which spares a second pass over a large output.
    if wanted == printed || !agree(lenient.compare(wanted.as_bytes(), printed.as_bytes())?) {
        return Ok(None);
    }
    expected.rewind()?;
    actual.rewind()?;
    Ok(agree(lenient.compare(expected, actual)?).then_some(slip))
}

fn marked_token(excerpt: &Excerpt) -> Option<&str> {
    let line = excerpt.marked()?;
    let (before, _) = line.text.split_at_checked(line.mark?)?;
    let start = before.trim_end_matches(|c: char| !c.is_whitespace()).len();
    line.text[start..].split_whitespace().next()
}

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
    let Built::Executable(path) = build::file(workspace, source, Flavor::OverflowChecks)? else {
        return Ok(None);
    };
    for suspect in suspects {
        let checked = judging::judge_case(&Program::new(&path), &suspect.case, settings)?;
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
        let time = outcome.usage.cpu.max(outcome.usage.wall);
        time.div_duration_f64(settings.time_limit)
    });
    let memory = closest("memory", &|outcome| {
        (outcome.usage.memory_kb * 1024) as f64 / settings.memory_limit_bytes as f64
    });
    time.into_iter().chain(memory).collect()
}
