//! Making a find as small as it can be.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::rig::Trial;
use super::schedule::Schedule;
use super::{Fault, Find, Generated, Inputs, Phase, Request, Rig};
use crate::input::model::text;
use crate::input::model::value::Input;
use crate::input::shrink::{self, Budget};
use crate::judging::Verdict;

/// How many more inputs a generator is asked for, in search of a smaller failure.
const SMALLER_TRIES: u64 = 300;
/// Shrinking settles for what it has after this many tries, or this long.
const SHRINKING_RUNS: u64 = 5000;
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// Up to as long again is added, for this many starts of the reference.
const SHRINKING_STARTS: u32 = 100;
/// The time limit while shrinking is at least this. A shorter one than the problem's keeps
/// an endless loop from costing seconds at every step.
const SHRINKING_LIMIT: Duration = Duration::from_millis(200);

/// The input that failed first, and how it was asked for.
pub struct Origin {
    pub input: Generated,
    pub seed: u64,
    pub size: u64,
}

/// The smallest input that can be found to fail as `first` does.
pub fn shrink(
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
    let time = SHRINKING_TIME + SHRINKING_TIME.min(SHRINKING_STARTS * rig.start());
    let (mut passed, hasher) = (HashSet::new(), RandomState::new());
    let smallest = smallest(inputs, origin, time, &mut |text| {
        let hash = hasher.hash_one(text);
        let fails = !passed.contains(&hash) && failure_like(rig, text, &first)?.is_some();
        if fails {
            progress(Phase::Shrinking { bytes: text.len() });
        } else {
            passed.insert(hash);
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
    time: Duration,
    fails: &mut impl FnMut(&[u8]) -> Result<bool>,
) -> Result<Vec<u8>> {
    if let (Inputs::Limits(limits), Some(values)) = (inputs, origin.input.values) {
        let write = |values: &Input| text::write(limits.format(), values).into_bytes();
        let budget = Budget {
            runs: SHRINKING_RUNS,
            time,
        };
        let values = shrink::shrink(limits, values, &mut |values| fails(&write(values)), budget)?;
        return Ok(write(&values));
    }
    // A generator's text cannot be edited, so it is asked for more.
    let start = Instant::now();
    let in_time = || start.elapsed() < time;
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
