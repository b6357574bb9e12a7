//! The numbers up to some bound on which arithmetic takes longest.

use crate::input::model::limits::{Domain, primes};

pub fn prime_square(most: i128) -> i128 {
    let root = most.isqrt();
    primes::near(&Domain::between(1, root), root).map_or(most, |prime| prime * prime)
}

/// The least number with the most divisors, up to `most` or 10^18.
pub fn most_divisors(most: i128) -> i128 {
    /// In such a number, no prime has a higher power than the one before.
    fn best(primes: &[i128], room: i128, highest: i128) -> (i128, i128) {
        let mut found = (1, -1);
        let Some((&prime, later)) = primes.split_first() else {
            return found;
        };
        let mut power = 1;
        for exponent in 1..=highest {
            power *= prime;
            if power > room {
                break;
            }
            let (divisors, negated) = best(later, room / power, exponent);
            found = found.max((divisors * (exponent + 1), negated * power));
        }
        found
    }
    let primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];
    -best(&primes, most.min(10_i128.pow(18)), 10).1
}

/// The highest Fibonacci number, and the one before.
pub fn fibonacci(most: i128) -> [i128; 2] {
    let mut pair = [1, 1];
    while pair[0] + pair[1] <= most {
        pair = [pair[0] + pair[1], pair[0]];
    }
    pair
}

/// A letter of 0100101001001…
pub fn fibonacci_letter(at: usize) -> i128 {
    let floor = |at: usize| (at as f64 * 1.618_033_988_749_895) as i128;
    2 + floor(at + 1) - floor(at + 2)
}
