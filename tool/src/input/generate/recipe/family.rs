//! Families of values: what one number is, or how the values of an array, a string or a grid run.

use super::super::style::Position;
use super::arithmetic;
use crate::base::random;
use crate::input::model::limits::{Domain, primes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// For a count of rounds, as many of the largest as a `total` allows. Else the highest.
    Fitting,
    Highest,
    /// Of the other parity.
    BelowHighest,
    Lowest,
    /// This number, or the nearest.
    Near(i8),
    /// This many quarters of the way up.
    Quarters(u8),
    Root,
    /// The root of twice the highest: of at most n(n - 1)/2 edges, about n.
    Sparse,
    Prime,
    PrimeSquare,
    ManyDivisors,
    PowerOfTwo,
    BelowPowerOfTwo,
    /// The two highest Fibonacci numbers, in turn.
    Fibonacci,
    Random,
    /// Any of this many lowest values.
    FewLow(u8),
    /// Any of this many highest values.
    FewHigh(u8),
    /// Random, of about as many values as each one occurs.
    Repeating,
    /// Multiples of as high a power of two as leaves them different.
    Multiples,
    Ascending,
    Descending,
    /// Counts up from this far above the lowest.
    CountingUp(u8),
    CountingDown,
    OrganPipe,
    Valley,
    /// From both ends in turn, inwards.
    Zigzag,
    Alternating,
    /// This many lowest values, over and over.
    Period(u8),
    /// The Fibonacci word, which has more repeats than any other that is not periodic.
    NearlyPeriodic,
    LowThenHigh,
    HighThenLow,
    Mostly(End),
    /// All are at that end but the one this many halves of the way along.
    AllBut(End, u8),
    /// The lowest, up to a random tail.
    SharedStart,
    /// Walls in a grid whose open cells are at that end.
    Striped(End),
    Winding(End),
    Checkered,
    /// Counts up and wraps, from this much higher in each row, so that near cells all differ.
    Diagonals(u8),
    /// Rises from one corner of a grid to the other.
    Slope,
    /// Rises along one row of a grid, and back along the next.
    Snake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Low,
    High,
}

use End::{High, Low};
use Family::*;

#[rustfmt::skip]
impl Family {
    pub const SIZES: &[Self] = &[
        Fitting, Quarters(2), Highest, Lowest, BelowHighest, Root, Quarters(1), Quarters(3), Near(2),
        Prime, PowerOfTwo, ManyDivisors, Sparse,
    ];
    pub const NUMBERS: &[Self] = &[
        Highest, Lowest, Quarters(2), Near(0), Near(1), Near(2), Root, Quarters(1), Quarters(3),
        BelowHighest, Random,
    ];
    pub const ARITHMETIC: &[Self] = &[
        Prime, PrimeSquare, ManyDivisors, PowerOfTwo, BelowPowerOfTwo, Fibonacci,
    ];
    pub const SERIES: &[Self] = &[
        Random, Lowest, Highest, Ascending, Descending, Quarters(2), FewLow(2), FewHigh(2),
        Alternating, Period(2), Period(3), LowThenHigh, HighThenLow, Mostly(Low), Mostly(High),
        AllBut(Low, 2), AllBut(Low, 0), AllBut(Low, 1), AllBut(High, 2), AllBut(High, 0),
        CountingUp(0), OrganPipe,
    ];
    pub const LETTERS: &[Self] = &[NearlyPeriodic, SharedStart];
    pub const WIDE_SERIES: &[Self] = &[
        CountingUp(1), CountingDown, Valley, Zigzag, Repeating, Multiples, FewLow(30), FewHigh(30),
        Near(0), Near(1), Near(2), Root,
    ];
    pub const GRIDS: &[Self] = &[
        Winding(Low), Winding(High), Striped(Low), Striped(High), Checkered, Slope, Snake,
        Diagonals(1), Diagonals(2), Diagonals(3),
    ];
}

impl Family {
    /// Whether it takes long to find, and depends only on the domain and the index's parity.
    pub fn is_arithmetic(self) -> bool {
        Self::ARITHMETIC.contains(&self)
    }

    /// The value at a place of an array, which is that `row` of a grid.
    pub fn pick(
        self,
        domain: &Domain,
        place: Position,
        row: Position,
        random: &mut random::Random,
    ) -> i128 {
        let [at, length, row, rows] = [place.0, place.1, row.0, row.1].map(|it| it as i128);
        let count = domain.count();
        let last = count - 1;
        let top = || domain.nth(last).max(1);
        let spread = |at: i128, length: i128| count / length * at + count % length * at / length;
        let end = |is_high: bool| if is_high { last } else { 0 };
        let cell = |open: End, is_wall: bool| end((open == High) != is_wall);
        let from_edge = (2 * at).min(2 * (length - at) - 1);
        let rank = match self {
            Fitting | Highest => last,
            BelowHighest => last - 1,
            Lowest => 0,
            Near(number) => domain.rank(number.into()),
            Quarters(quarters) => spread(quarters.into(), 4) - i128::from(count % 2 == 0),
            Root => domain.rank(top().isqrt()),
            Sparse => domain.rank((2 * top()).isqrt()),
            Prime => domain.rank(primes::near(domain, top()).unwrap_or(top())),
            PrimeSquare => domain.rank(arithmetic::prime_square(top())),
            ManyDivisors => domain.rank(arithmetic::most_divisors(top())),
            PowerOfTwo => domain.rank(1 << top().ilog2()),
            BelowPowerOfTwo => domain.rank((1 << (top() + 1).ilog2()) - 1),
            Fibonacci => domain.rank(arithmetic::fibonacci(top())[place.0 % 2]),
            Random => random.below(count),
            FewLow(few) => random.below(count.min(few.into())),
            FewHigh(few) => last - random.below(count.min(few.into())),
            Repeating => spread(random.below(length.isqrt()), length.isqrt()),
            Multiples => domain.rank((at + 1) << (top() / length).max(1).ilog2()),
            Ascending => spread(at, length),
            Descending => last - spread(at, length),
            CountingUp(first) => (at + i128::from(first)) % count,
            CountingDown => (length - 1 - at) % count,
            OrganPipe => spread(from_edge, length),
            Valley => last - spread(from_edge, length),
            Zigzag if at % 2 == 0 => spread(at / 2, length),
            Zigzag => last - spread(at / 2, length),
            Alternating => end(at % 2 == 1),
            Period(period) => at % i128::from(period),
            NearlyPeriodic => arithmetic::fibonacci_letter(place.0),
            LowThenHigh => end(2 * at >= length),
            HighThenLow => end(2 * at < length),
            Mostly(_) if random.one_in(6) => random.below(count),
            Mostly(most) => end(most == High),
            AllBut(most, halves) => cell(most, at == (length - 1) * i128::from(halves) / 2),
            SharedStart if length - at <= 5 => random.below(count),
            SharedStart => 0,
            Striped(open) => cell(open, at % 2 == 1 && row > 0),
            Winding(open) => {
                let gap = if row % 4 == 1 { length - 1 } else { 0 };
                cell(open, row % 2 == 1 && row + 1 < rows && at != gap)
            }
            Checkered => end((row + at) % 2 == 1),
            Diagonals(shift) => (row * i128::from(shift) + at) % count,
            Slope => spread(row + at, rows + length - 1),
            Snake if row % 2 == 0 => spread(row * length + at, rows * length),
            Snake => spread((row + 1) * length - 1 - at, rows * length),
        };
        domain.nth(rank)
    }

    /// Different values, in the order that the family's own have, and as near to them as may be.
    pub fn set_apart(domain: &Domain, numbers: &mut [i128]) {
        let mut order: Vec<_> = (0..numbers.len()).collect();
        order.sort_by_key(|&at| numbers[at]);
        let (mut free, mut highest) = (0, domain.count() - numbers.len() as i128);
        for at in order {
            let rank = domain.rank(numbers[at]).max(free).min(highest);
            numbers[at] = domain.nth(rank);
            (free, highest) = (rank + 1, highest + 1);
        }
    }

    /// What follows a variable's name in the description of an input.
    pub fn words(self) -> String {
        let words = match self {
            Fitting | Highest => "at its largest",
            BelowHighest => "one below its largest",
            Lowest => "at its smallest",
            Near(number) => return format!("at or near {number}"),
            Quarters(1) => "at a quarter of its range",
            Quarters(2) => "at half its range",
            Quarters(_) => "at three quarters of its range",
            Root => "at the square root of its limit",
            Sparse => "near the square root of its limit",
            Prime => "a large prime",
            PrimeSquare => "the square of a prime",
            ManyDivisors => "with many divisors",
            PowerOfTwo => "a power of two",
            BelowPowerOfTwo => "one below a power of two",
            Fibonacci => "a large Fibonacci number",
            Random => "random",
            FewLow(few) => return format!("among its {few} smallest values"),
            FewHigh(few) => return format!("among its {few} largest values"),
            Repeating => "with many repeats",
            Multiples => "in multiples of a power of two",
            Ascending => "ascending",
            Descending => "descending",
            CountingUp(_) => "counting up",
            CountingDown => "counting down",
            OrganPipe => "rising, then falling",
            Valley => "falling, then rising",
            Zigzag => "in a zigzag",
            Alternating => "smallest and largest in turn",
            Period(period) => return format!("with period {period}"),
            NearlyPeriodic => "nearly periodic",
            LowThenHigh => "smallest, then largest",
            HighThenLow => "largest, then smallest",
            Mostly(Low) => "mostly smallest",
            Mostly(High) => "mostly largest",
            AllBut(_, 0) => "all alike but the first",
            AllBut(_, 1) => "all alike but the middle",
            AllBut(..) => "all alike but the last",
            SharedStart => "alike up to the last few",
            Striped(_) => "striped",
            Winding(_) => "one winding path",
            Checkered => "checkered",
            Diagonals(_) => "in diagonal stripes",
            Slope => "rising to a corner",
            Snake => "rising along a winding path",
        };
        words.to_owned()
    }
}
