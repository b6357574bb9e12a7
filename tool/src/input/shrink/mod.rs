//! Makes a failing input as short, and then as plain, as it can.
//!
//! An [`Outline`] lists an input's numbers and arrays, and how they depend on each other. Each pass
//! edits a draft of the input, which [`repair`] brings back within the limits. A candidate is run
//! only if it meets the limits, is new, and is simpler than the best so far; so shrinking ends.

mod binary_tree;
mod lengths;
mod order;
mod outline;
mod removal;
mod repair;
mod restore;
#[cfg(test)]
mod tests;
mod values;
mod vary;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::successors;
use std::ops::Range;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;

use self::outline::{Draft, Outline};
use self::repair::repair;
pub use self::vary::vary;
use crate::input::model::limits::{Limits, sort_key};
use crate::input::model::value::Input;

/// When shrinking settles for what it has.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most calls of `still_fails`.
    pub runs: u64,
    /// No call starts after this long.
    pub time: Duration,
}

/// The simplest input that can be found for which `still_fails` holds, as it must for `input`.
///
/// Every input on which `still_fails` says yes is simpler than the one before, and the last is the
/// result. Unless the time runs out, the same call gives the same result.
pub fn shrink(
    limits: &Limits,
    input: Input,
    still_fails: &mut impl FnMut(&Input) -> Result<bool>,
    budget: Budget,
) -> Result<Input> {
    let mut search = Search {
        limits,
        best: Rc::new(Outline::new(limits, input)),
        still_fails,
        budget,
        start: Instant::now(),
        seen: HashSet::new(),
    };
    match search.run() {
        Err(Stop::Error(error)) => Err(error),
        Ok(()) | Err(Stop::Spent) => Ok(search.best.input.clone()),
    }
}

enum Stop {
    Spent,
    Error(anyhow::Error),
}

type Step<T = ()> = Result<T, Stop>;

type Pass = fn(&mut Search) -> Step;

/// The passes in stages, cheap and fruitful ones first. After a stage that gains, all starts again.
const STAGES: &[&[Pass]] = &[
    &[lengths::drop_counted, lengths::drop_free],
    &[lengths::switch_type, lengths::pour],
    &[
        values::flatten,
        values::compress,
        values::lower_together,
        values::lower_each,
        values::round_floats,
        order::sort,
        order::rename,
        order::swap_neighbours,
        values::trade,
    ],
    &[lengths::drop_and_adjust],
];

struct Search<'a> {
    limits: &'a Limits,
    best: Rc<Outline<'a>>,
    still_fails: &'a mut dyn FnMut(&Input) -> Result<bool>,
    /// What is left of the runs.
    budget: Budget,
    start: Instant,
    /// Hashes of the candidates so far.
    seen: HashSet<u64>,
}

impl<'a> Search<'a> {
    fn run(&mut self) -> Step {
        let mut stages = STAGES.iter();
        while let Some(passes) = stages.next() {
            let before = self.best();
            passes.iter().try_for_each(|pass| pass(self))?;
            if !Rc::ptr_eq(&before, &self.best) {
                stages = STAGES.iter();
            }
        }
        Ok(())
    }

    fn best(&self) -> Rc<Outline<'a>> {
        Rc::clone(&self.best)
    }

    /// Whether the draft became the best input.
    fn attempt(&mut self, draft: Draft) -> Step<bool> {
        if self.budget.runs == 0 || self.start.elapsed() >= self.budget.time {
            return Err(Stop::Spent);
        }
        let Some(input) = repair(self.limits, &draft) else {
            return Ok(false);
        };
        let mut hasher = DefaultHasher::new();
        (input.iter()).for_each(|value| sort_key(value).hash(&mut hasher));
        if !self.seen.insert(hasher.finish()) || self.limits.check(&input).is_err() {
            return Ok(false);
        }
        let candidate = Outline::new(self.limits, input);
        if !candidate.is_simpler_than(&self.best) {
            return Ok(false);
        }
        self.budget.runs -= 1;
        let fails = (self.still_fails)(&candidate.input).map_err(Stop::Error)?;
        if fails {
            self.best = Rc::new(candidate);
        }
        Ok(fails)
    }

    /// Attempts drafts until one is taken.
    fn attempt_any(&mut self, drafts: impl IntoIterator<Item = Draft>) -> Step<bool> {
        for draft in drafts {
            if self.attempt(draft)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Visits numbered things of the best input, which may grow fewer on the way.
    fn for_each(
        &mut self,
        count: impl Fn(&Outline) -> usize,
        mut visit: impl FnMut(&mut Self, &Outline<'a>, usize) -> Step,
    ) -> Step {
        let mut at = 0;
        while at < count(&self.best) {
            let best = self.best();
            visit(self, &best, at)?;
            at += 1;
        }
        Ok(())
    }
}

/// `most`, half of it, and so on down to 2 and 1.
fn halves(most: usize) -> impl Iterator<Item = usize> {
    let first = (most > 0).then_some(most);
    successors(first, |&size| (size > 1).then(|| size.div_ceil(2)))
}

/// Stretches of one size that cover `0..length`, from its end.
fn stretches(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = successors(length.checked_sub(size), move |&start| {
        (start > 0).then(|| start.saturating_sub(size))
    });
    starts.map(move |start| start..start + size)
}
