//! Ways to choose values. Uniform ones alone miss most bugs.

use super::Variant;
use crate::base::random::Random;
use crate::input::model::limits::Domain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Uniform,
    Lowest,
    Highest,
    /// The ends, zero, and their neighbours.
    Edges,
    NearHighest,
    /// Those nearest to zero, or the first letters.
    Tiny,
    /// The two nearest to zero, or the first two letters.
    Coin,
    /// Any number of digits is as likely as another.
    Scaled,
    Negative,
    /// Only this many different values, which the seed fixes.
    Pool(u64, u8),
    Ascending,
    Descending,
}

/// An element's index, and its array's length.
pub type Position = (usize, usize);

impl Style {
    pub fn any(random: &mut Random, pool: u64) -> Self {
        use Style::*;
        random.choose(&[
            Uniform,
            Uniform,
            Uniform,
            Lowest,
            Highest,
            Highest,
            Edges,
            Edges,
            NearHighest,
            Tiny,
            Tiny,
            Tiny,
            Coin,
            Coin,
            Scaled,
            Negative,
            Pool(pool, 1),
            Pool(pool, 2),
            Pool(pool, 3),
            Ascending,
            Descending,
        ])
    }

    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Largest => Self::Highest,
            Variant::Smallest => Self::Lowest,
            Variant::Ascending => Self::Ascending,
            Variant::Descending => Self::Descending,
            _ => Self::Uniform,
        }
    }

    pub fn pick(self, domain: &Domain, (at, length): Position, random: &mut Random) -> i128 {
        let count = domain.count();
        let last = count - 1;
        let rank = match self {
            Self::Uniform => random.below(count),
            Self::Lowest => 0,
            Self::Highest => last,
            Self::Edges => {
                random.choose(&[0, last, domain.rank(0)]) + random.choose(&[0, 0, 0, 1, -1])
            }
            Self::NearHighest => last - random.below(count.min(3)),
            Self::Tiny => {
                let zero = domain.rank(0);
                let first = (zero - 3).max(0);
                first + random.below((zero + 3).min(count) - first)
            }
            Self::Coin => domain.rank(0).min(last - 1) + random.below(2),
            Self::Scaled => {
                let digits = random.below(i128::from(count.max(1).ilog2()) + 2);
                let (zero, distance) = (domain.rank(0), random.below(count.min(1 << digits)));
                let goes_down = zero == count || zero > 0 && random.one_in(2);
                if goes_down {
                    zero - 1 - distance
                } else {
                    zero + distance
                }
            }
            Self::Negative => match domain.rank(0) {
                0 => random.below(count.min(2)),
                negatives => random.below(negatives),
            },
            Self::Pool(seed, size) => {
                Random::new(seed ^ random.index(size.into()) as u64).below(count)
            }
            Self::Ascending | Self::Descending => {
                let (at, length) = (at as i128, length.max(1) as i128);
                let start = |at| count / length * at + count % length * at / length;
                let rank = start(at) + random.below(start(at + 1) - start(at));
                if self == Self::Ascending {
                    rank
                } else {
                    last - rank
                }
            }
        };
        domain.nth(rank)
    }

    /// `size` different numbers of a domain that has as many.
    pub fn pick_distinct(self, domain: &Domain, size: usize, random: &mut Random) -> Vec<i128> {
        let (count, zero, wanted) = (domain.count(), domain.rank(0), size as i128);
        let (first, width) = match self {
            Self::Lowest | Self::Edges => (0, wanted),
            Self::Highest => (count, wanted),
            Self::NearHighest => (count, wanted + 2),
            Self::Tiny | Self::Coin => (zero - wanted / 2 - 1, wanted + 2),
            Self::Negative => (0, zero.max(wanted)),
            Self::Pool(..) => (random.below(count), wanted + 1),
            _ => (0, count),
        };
        let width = width.min(count);
        let first = first.clamp(0, count - width);
        let mut ranks = random.sample(size, width);
        match self {
            Self::Ascending => ranks.sort_unstable(),
            Self::Descending => ranks.sort_unstable_by(|a, b| b.cmp(a)),
            Self::Edges => {
                let upper = ranks.iter_mut().filter(|rank| **rank >= wanted / 2);
                upper.for_each(|rank| *rank += count - wanted);
            }
            _ => {}
        }
        ranks.iter().map(|rank| domain.nth(first + rank)).collect()
    }
}
