//! The rounds of a stress test.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::schedule::Schedule;
use super::shrinking::{Origin, shrink};
use super::{Fault, Find, Inputs, Reference, Request, Rig};
use crate::judging::diagnosis::Overflow;
use crate::stress::rig::Trial;

/// A round in which either program needs more CPU time than this, beyond its start, caps the size.
const SLOW: Duration = Duration::from_millis(100);
/// So does an input longer than this.
const LONG_BYTES: usize = 64 << 10;
/// A reference that takes longer than this to start leaves time for few rounds.
const SLOW_START: Duration = Duration::from_millis(40);
/// The start is known after this many rounds.
const FIRST_ROUNDS: u64 = 3;
/// A generator ignores its seed if this many new seeds changed nothing, and none changed anything.
const IDLE_SEEDS: u32 = 8;
/// A reference that finishes none of this many inputs in a row is given up.
const MOST_SKIPPED: u32 = 8;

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
    /// The name of the generator, if its seed made no difference to what it printed.
    pub ignores_seed: Option<String>,
    /// The length of the longest input that passed.
    pub longest_bytes: usize,
    /// The size that later rounds kept to, because a larger one was too slow or too long.
    pub cap: Option<u64>,
    /// Whether later rounds kept to small numbers, because even tiny inputs were too slow.
    pub small_numbers: bool,
    /// The first overflow in spite of which the output was right, if nothing was found.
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
    let (mut variety, mut harmless) = (Variety::default(), None);
    for round in 0.. {
        let late = effort.time.is_some_and(|time| start.elapsed() > time);
        if report.runs >= effort.runs || (late && report.runs > 0) {
            break;
        }
        if round == FIRST_ROUNDS && rig.start() > SLOW_START {
            schedule.hurry();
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
                let hash = hasher.hash_one(&input.text);
                passed.insert(hash);
                variety.note(size, hash);
                report.different = passed.len();
                if let (None, Some(overflow)) = (&harmless, overflow) {
                    harmless = Some((overflow, input.text.clone()));
                }
                if cost > SLOW || input.text.len() > LONG_BYTES {
                    ease_off();
                }
            }
            Trial::TooLarge => {
                report.skipped += 1;
                skipped_in_a_row += 1;
                ease_off();
                if skipped_in_a_row == MOST_SKIPPED {
                    let subject = rig.reference().map(Reference::subject).unwrap_or_default();
                    let advice = match inputs.generator() {
                        Some(name) => format!("have {name} print less"),
                        None => "narrow the limits".to_owned(),
                    };
                    bail!(Fault {
                        summary: format!(
                            "{subject} ran out of time or memory on {MOST_SKIPPED} inputs in a row\n\
                             If it has no endless loop, {advice}."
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
                report.find = Some(settle(rig, inputs, origin, *find, &mut progress)?);
                break;
            }
        }
    }
    (report.cap, report.small_numbers) = (schedule.cap(), schedule.is_modest());
    if let (Some((overflow, input)), None) = (harmless, &report.find) {
        report.harmless_overflow = Some(rig.locate(overflow, &input)?);
    }
    if variety.is_lacking() || (report.runs > 1 && report.different == 1) {
        report.ignores_seed = inputs.generator().map(str::to_owned);
    }
    Ok(report)
}

/// The solution's failure on one small input, shrunk; `None` if it does not fail there.
pub fn shrunk(rig: &mut Rig, inputs: &Inputs, seed: u64, request: Request) -> Result<Option<Find>> {
    let (Request::Upto(size) | Request::Modest(size)) = request else {
        return Ok(None);
    };
    let input = inputs.make(seed, request)?;
    let Trial::Failed(find) = rig.try_input(&input.text)? else {
        return Ok(None);
    };
    let origin = Origin { input, seed, size };
    settle(rig, inputs, origin, *find, &mut |_| ()).map(Some)
}

/// Shrinks a find, and locates its overflow.
fn settle(
    rig: &mut Rig,
    inputs: &Inputs,
    origin: Origin,
    first: Find,
    progress: &mut impl FnMut(Phase),
) -> Result<Find> {
    let mut find = shrink(rig, inputs, origin, first, progress)?;
    if let Some(overflow) = find.overflow.take() {
        find.overflow = Some(rig.locate(overflow, &find.input)?);
    }
    Ok(find)
}

/// Whether two seeds ever gave different inputs of one size.
#[derive(Default)]
struct Variety {
    /// The hash of the first input of each size.
    first: HashMap<u64, u64>,
    repeats: u32,
    is_seen: bool,
}

impl Variety {
    fn note(&mut self, size: u64, hash: u64) {
        if !self.is_seen
            && let Some(first) = self.first.insert(size, hash)
        {
            self.repeats += 1;
            self.is_seen = first != hash;
        }
    }

    fn is_lacking(&self) -> bool {
        !self.is_seen && self.repeats >= IDLE_SEEDS
    }
}
