//! Which input each round asks for.
//!
//! It follows from the seed, the round's number and which earlier rounds were too slow. A cap only
//! replaces the rounds that are above it.

use super::Request;
use crate::base::random::Random;

/// A program that is slow at this size is slow because of a value, not of a length.
const TINY: u64 = 3;
/// Most bugs show on inputs up to this size, so most rounds stay within it.
const SMALL: u64 = 10;
/// How many rounds pass before the small rounds may be one larger.
const ROUNDS_PER_STEP: u64 = 12;
/// Once the sizes reach [`SMALL`], one round in this many is larger.
const LARGE_EVERY: u64 = 5;
/// The large rounds stop growing here.
const LARGEST: u64 = 1000;

pub struct Schedule {
    seed: u64,
    cap: Option<u64>,
    is_modest: bool,
}

impl Schedule {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            cap: None,
            is_modest: false,
        }
    }

    /// The largest size that is still asked for, once [`Self::stay_below`] has set one.
    pub fn cap(&self) -> Option<u64> {
        self.cap
    }

    /// Keeps later rounds well under a size that took too long.
    pub fn stay_below(&mut self, size: u64) {
        self.cap = Some((size * 3 / 4).max(1));
    }

    /// Keeps later rounds' numbers small, if that is untried and `size` cannot be to blame.
    pub fn blame_values(&mut self, size: u64) -> bool {
        let is_blamed = size <= TINY && !self.is_modest;
        if is_blamed {
            (self.is_modest, self.cap) = (true, None);
        }
        is_blamed
    }

    pub fn is_modest(&self) -> bool {
        self.is_modest
    }

    pub fn request(&self, size: u64) -> Request {
        if self.is_modest {
            Request::Modest(size)
        } else {
            Request::Upto(size)
        }
    }

    /// The seed and the size of a round's input. Rounds count from 0.
    pub fn round(&self, round: u64) -> (u64, u64) {
        let mix = |seed| Random::new(seed).bits();
        let random = mix(mix(self.seed).wrapping_add(round));
        // Any integer type from `i32` up can read this seed, and a xorshift can start from it.
        let seed = 1 + (random >> 32) % i32::MAX as u64;
        let upto = |most: u64| 1 + mix(random) % most;
        let size = match round.checked_sub(SMALL * ROUNDS_PER_STEP) {
            None => 1 + round / ROUNDS_PER_STEP,
            Some(since) if since % LARGE_EVERY == 0 => large(since / LARGE_EVERY).unwrap_or_else(
                // Squaring favours the cheaper sizes.
                || upto(LARGEST).pow(2).div_ceil(LARGEST),
            ),
            Some(_) => upto(SMALL),
        };
        match self.cap {
            Some(cap) if size > cap => (seed, upto(cap)),
            _ => (seed, size),
        }
    }
}

/// The size of a large round while they grow. The steps are so short that an exponential brute
/// force is seen to be slow before it is hopeless.
fn large(step: u64) -> Option<u64> {
    let hundredths = (0..step).try_fold(SMALL * 100, |size, _| {
        Some(size + size / 32).filter(|&size| size <= LARGEST * 100)
    });
    hundredths.map(|size| size / 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_start_at_one_and_grow_in_short_steps() {
        let schedule = Schedule::new(7);
        let mut most = 0;
        for round in 0..1000 {
            let (_, size) = schedule.round(round);
            assert!((1..=most + 1 + most / 16).contains(&size), "round {round}");
            most = most.max(size);
        }
        assert!(most > LARGEST * 9 / 10);
    }

    #[test]
    fn a_cap_changes_only_the_rounds_above_it() {
        let (free, mut capped) = (Schedule::new(7), Schedule::new(7));
        capped.stay_below(8);
        for round in 0..2000 {
            match free.round(round) {
                within @ (_, ..=6) => assert_eq!(capped.round(round), within),
                _ => assert!(capped.round(round).1 <= 6),
            }
        }
    }
}
