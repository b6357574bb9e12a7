//! The rounds of a stress test, and the shrinking of what they find.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::schedule::Schedule;
use super::{Fault, Find, Generated, Inputs, Request, Rig};
use crate::input::model::text;
use crate::input::model::value::Input;
use crate::input::shrink::{self, Budget};
use crate::judging::Verdict;
use crate::judging::diagnosis::Overflow;
use crate::stress::rig::Trial;

/// A round in which either program needs more CPU time than this caps the size.
const SLOW: Duration = Duration::from_millis(100);
/// So does an input longer than this.
const LONG_BYTES: usize = 64 << 10;
/// A reference that finishes none of this many inputs in a row is given up.
const MOST_SKIPPED: u32 = 8;
/// How many more inputs a generator is asked for, in search of a smaller failure.
const SMALLER_TRIES: u64 = 300;
/// Shrinking settles for what it has after this many tries, or this long.
const SHRINKING_RUNS: u64 = 5000;
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// The time limit while shrinking is at least this. A shorter one than the problem's keeps
/// an endless loop from costing seconds at every step.
const SHRINKING_LIMIT: Duration = Duration::from_millis(200);

/// How long to hunt.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub seed: u64,
    /// The most inputs to try.
    pub runs: u64,
    /// No round starts after this long.
    pub time: Option<Duration>,
}

/// News from a hunt.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Round {
        done: u64,
        size: u64,
    },
    /// The length of the smallest failing input so far.
    Shrinking {
        bytes: usize,
    },
}

/// How a hunt ended.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How many inputs the solution ran on, up to the first that it failed.
    pub runs: u64,
    /// On how many of them the comparison or the checker accepted its output.
    pub accepted: u64,
    /// How many more were too large for the reference.
    pub skipped: u64,
    /// How many different inputs passed.
    pub different: usize,
    /// The length of the longest input that passed.
    pub longest_bytes: usize,
    /// The size that later rounds kept to, because a larger one was too slow or too long.
    pub cap: Option<u64>,
    /// Whether later rounds kept to small numbers, because even tiny inputs were too slow.
    pub small_numbers: bool,
    /// The first overflow in spite of which the output was right.
    pub harmless_overflow: Option<Overflow>,
    /// The failure, shrunk.
    pub find: Option<Find>,
    /// The length of the failing input before it was shrunk.
    pub bytes_before: usize,
}

/// Tries ever larger inputs until the solution fails, and shrinks that failure.
///
/// When the reference, the generator or the checker fails, the error is a [`Fault`].
pub fn hunt(
    rig: &mut Rig,
    inputs: &Inputs,
    effort: Effort,
    mut progress: impl FnMut(Phase),
) -> Result<Report> {
    let start = Instant::now();
    let mut schedule = Schedule::new(effort.seed);
    let mut report = Report::default();
    let (mut passed, hasher) = (HashSet::new(), RandomState::new());
    let mut skipped_in_a_row = 0;
    for round in 0.. {
        let late = effort.time.is_some_and(|time| start.elapsed() > time);
        if report.runs >= effort.runs || (late && report.runs > 0) {
            break;
        }
        let (seed, size) = schedule.round(round);
        let done = report.runs;
        progress(Phase::Round { done, size });
        let input = inputs.make(seed, schedule.request(size))?;
        let mut ease_off = || {
            if !(input.values.is_some() && schedule.blame_values(size)) {
                schedule.stay_below(size);
            }
        };
        match rig.try_input(&input.text)? {
            Trial::Passed {
                cost,
                overflow,
                accepted,
            } => {
                skipped_in_a_row = 0;
                report.runs += 1;
                report.accepted += u64::from(accepted);
                report.longest_bytes = report.longest_bytes.max(input.text.len());
                passed.insert(hasher.hash_one(&input.text));
                report.different = passed.len();
                report.harmless_overflow = report.harmless_overflow.or(overflow);
                if cost > SLOW || input.text.len() > LONG_BYTES {
                    ease_off();
                }
            }
            Trial::TooLarge => {
                report.skipped += 1;
                skipped_in_a_row += 1;
                ease_off();
                if skipped_in_a_row == MOST_SKIPPED {
                    bail!(Fault {
                        summary: format!(
                            "the brute force ran out of time or memory on {MOST_SKIPPED} inputs in a row\n\
                             If it has no endless loop, narrow the limits, or have gen.rs print less."
                        ),
                        input: Some(input.text),
                        stderr: String::new(),
                    });
                }
            }
            Trial::Failed(find) => {
                report.runs += 1;
                report.bytes_before = input.text.len();
                let origin = Origin { input, seed, size };
                report.find = Some(shrink(rig, inputs, origin, *find, &mut progress)?);
                break;
            }
        }
    }
    (report.cap, report.small_numbers) = (schedule.cap(), schedule.is_modest());
    Ok(report)
}

/// The input that failed first, and how it was asked for.
struct Origin {
    input: Generated,
    seed: u64,
    size: u64,
}

/// The smallest input that can be found to fail as `first` does.
fn shrink(
    rig: &mut Rig,
    inputs: &Inputs,
    origin: Origin,
    first: Find,
    progress: &mut impl FnMut(Phase),
) -> Result<Find> {
    let time_limit = rig.settings.time_limit;
    let needed = match first.outcome.verdict {
        Verdict::TimeLimitExceeded => Duration::ZERO,
        _ => first.outcome.usage.time(),
    };
    rig.settings.time_limit = time_limit.min(SHRINKING_LIMIT.max(10 * needed));
    let smallest = smallest(inputs, origin, &mut |text| {
        let fails = failure_like(rig, text, &first)?.is_some();
        if fails {
            progress(Phase::Shrinking { bytes: text.len() });
        }
        Ok(fails)
    });
    rig.settings.time_limit = time_limit;
    let smallest = smallest?;
    if smallest == first.input {
        return Ok(first);
    }
    Ok(failure_like(rig, &smallest, &first)?.unwrap_or(first))
}

fn failure_like(rig: &mut Rig, text: &[u8], first: &Find) -> Result<Option<Find>> {
    match rig.try_input(text) {
        Ok(Trial::Failed(find)) => Ok(Some(*find).filter(|find| find.is_like(first))),
        // A crash of the reference on some other input does not undo the find.
        Err(error) if !error.is::<Fault>() => Err(error),
        _ => Ok(None),
    }
}

fn smallest(
    inputs: &Inputs,
    origin: Origin,
    fails: &mut impl FnMut(&[u8]) -> Result<bool>,
) -> Result<Vec<u8>> {
    if let (Inputs::Limits(limits), Some(values)) = (inputs, origin.input.values) {
        let write = |values: &Input| text::write(limits.format(), values).into_bytes();
        let budget = Budget {
            runs: SHRINKING_RUNS,
            time: SHRINKING_TIME,
        };
        let values = shrink::shrink(limits, values, &mut |values| fails(&write(values)), budget)?;
        return Ok(write(&values));
    }
    // A generator's text cannot be edited, so it is asked for more.
    let start = Instant::now();
    let in_time = || start.elapsed() < SHRINKING_TIME;
    let mut best = origin.input.text;
    let schedule = Schedule::new(origin.seed);
    for round in (0..SMALLER_TRIES).take_while(|_| in_time()) {
        let size = 1 + origin.size * round / SMALLER_TRIES;
        let text = match inputs.make(schedule.round(round).0, Request::Upto(size)) {
            Err(error) if error.is::<Fault>() => continue,
            input => input?.text,
        };
        if (text.len(), &text) < (best.len(), &best) && fails(&text)? {
            best = text;
        }
    }
    Ok(best)
}
