//! The arguments and random numbers of a `gen.rs`, which prints one input for `bonsai stress`.
//!
//! ```no_run
//! use algo::generator::{line, Generator};
//!
//! let mut random = Generator::from_arguments();
//! let n = random.size(1..=100_000);
//! println!("{n}");
//! line((0..n).map(|_| random.between(-1000..=1000)));
//! ```

use std::fmt::Display;
use std::ops::RangeInclusive;

/// A source of random numbers, with the size that the input should keep to.
///
/// The same seed gives the same numbers on every platform.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    size: usize,
    state: u64,
}

impl Generator {
    /// For this seed and size; `usize::MAX` asks for a largest input.
    pub fn new(seed: u64, size: usize) -> Self {
        let state = seed;
        Self { seed, size, state }
    }

    /// For a program that is run as `gen SEED [SIZE|max]`. The size is 8 if it is left out.
    ///
    /// Panics on other arguments.
    pub fn from_arguments() -> Self {
        const USAGE: &str = "the arguments are a seed, and then a size or `max`";
        let mut arguments = std::env::args().skip(1);
        let seed = arguments.next().and_then(|seed| seed.parse().ok());
        let size = match arguments.next().as_deref() {
            None => 8,
            Some("max") => usize::MAX,
            Some(size) => size.parse().expect(USAGE),
        };
        Self::new(seed.expect(USAGE), size)
    }

    /// `stress --max` runs three seeds in a row, so `seed() % 3` can choose among worst cases.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The size that was asked for, moved into `limits`. Panics if they are empty.
    pub fn size(&self, limits: RangeInclusive<usize>) -> usize {
        self.size.clamp(*limits.start(), *limits.end())
    }

    /// A number of `0..bound`. Panics if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.draw(bound as u128) as usize
    }

    /// A number of `range`. Panics if it is empty.
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "{range:?} is empty");
        let (low, high) = (i128::from(*range.start()), i128::from(*range.end()));
        (low + self.draw((high - low + 1) as u128) as i128) as i64
    }

    /// One of `items`. Panics if there is none.
    pub fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// `0..n` in a random order, in O(n).
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..n).collect();
        (1..n).for_each(|i| order.swap(i, self.below(i + 1)));
        order
    }

    /// Takes the high bits of Knuth's linear congruential generator, until there are so many
    /// more than `bound` needs that the remainder is close to uniform.
    fn draw(&mut self, bound: u128) -> u128 {
        assert!(bound > 0, "there is nothing to choose from");
        let (mut bits, mut span) = (0, 1);
        while span < bound << 10 {
            self.state = self
                .state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            bits = bits << 31 | u128::from(self.state >> 33);
            span <<= 31;
        }
        bits % bound
    }
}

/// Prints the values on one line, with spaces between them.
pub fn line<T: Display>(values: impl IntoIterator<Item = T>) {
    let words: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    println!("{}", words.join(" "));
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn draws_cover_their_range_and_keep_within_it() {
        let mut random = Generator::new(1, usize::MAX);
        assert_eq!(random.size(2..=9), 9);
        let small: BTreeSet<_> = (0..200).map(|_| random.between(-2..=2)).collect();
        assert!(small.into_iter().eq(-2..=2));
        let tops: BTreeSet<_> = (0..200)
            .map(|_| random.between(i64::MIN..=i64::MAX) >> 61)
            .collect();
        assert!(tops.into_iter().eq(-4..4));
        let orders: BTreeSet<_> = (0..500).map(|_| random.permutation(4)).collect();
        assert_eq!(orders.len(), 24);
    }
}
