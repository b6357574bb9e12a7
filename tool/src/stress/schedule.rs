//! Which input each round asks for.
//!
//! It follows from the seed, the round's number, whether the reference is slow to start, and which
//! earlier rounds were too slow. A cap only replaces the rounds that are above it.

use super::Request;
use crate::base::random::Random;

/// A program that is slow at this size is slow because of a value, not of a length.
const TINY: u64 = 3;
/// Most bugs show on inputs up to this size, so most rounds stay within it.
const SMALL: u64 = 10;
/// The large rounds stop growing here.
const LARGEST: u64 = 1000;

/// How soon the sizes grow.
struct Pace {
    /// How many rounds pass before the small rounds may be one larger.
    rounds_per_step: u64,
    /// Once the sizes reach [`SMALL`], one round in this many is larger.
    large_every: u64,
    /// Each large round grows by one part in this many.
    growth: u64,
}

/// The steps are so short that an exponential brute force is seen to be slow before it is hopeless.
const STEADY: Pace = Pace {
    rounds_per_step: 12,
    large_every: 5,
    growth: 32,
};

/// For a hunt that has time for only some dozens of rounds.
const HURRIED: Pace = Pace {
    rounds_per_step: 2,
    large_every: 2,
    growth: 4,
};

pub struct Schedule {
    pace: Pace,
    seed: u64,
    cap: Option<u64>,
    is_modest: bool,
}

impl Schedule {
    pub fn new(seed: u64) -> Self {
        Self {
            pace: STEADY,
            seed,
            cap: None,
            is_modest: false,
        }
    }

    /// Reaches the large sizes in fewer rounds.
    pub fn hurry(&mut self) {
        self.pace = HURRIED;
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
        let Pace {
            rounds_per_step,
            large_every,
            growth,
        } = self.pace;
        let size = match round.checked_sub(SMALL * rounds_per_step) {
            None => 1 + round / rounds_per_step,
            Some(since) if since % large_every == 0 => large(since / large_every, growth)
                .unwrap_or_else(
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

/// The size of a large round while they grow.
fn large(step: u64, growth: u64) -> Option<u64> {
    let hundredths = (0..step).try_fold(SMALL * 100, |size, _| {
        Some(size + size / growth).filter(|&size| size <= LARGEST * 100)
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
    fn in_a_hurry_fifty_rounds_hold_every_small_size_and_some_large_ones() {
        let mut schedule = Schedule::new(7);
        schedule.hurry();
        let sizes: Vec<u64> = (0..50).map(|round| schedule.round(round).1).collect();
        assert!((1..=SMALL).all(|size| sizes.contains(&size)));
        assert!(sizes.iter().any(|&size| size > 200));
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
