//! Primes below 2^64.

use super::domain::Domain;

/// No odd composite below 2^64 passes Miller's test to all of these bases.
const SMALL: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/// Nor does one below 2^32 to these.
const FEW: [u64; 3] = [2, 7, 61];
/// Neighbouring primes below 2^64 are closer than this.
const WIDEST_GAP: usize = 1600;

pub fn is_prime(number: i128) -> bool {
    let Ok(number @ 2..) = u64::try_from(number) else {
        return false;
    };
    for prime in SMALL {
        if number % prime == 0 {
            return number == prime;
        }
    }
    let times = |a: u64, b: u64| (a as u128 * b as u128 % number as u128) as u64;
    let twos = (number - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let (mut power, mut square, mut exponent) = (1, base, (number - 1) >> twos);
        while exponent > 0 {
            if exponent & 1 == 1 {
                power = times(power, square);
            }
            (square, exponent) = (times(square, square), exponent >> 1);
        }
        let squares = std::iter::successors(Some(power), |&power| Some(times(power, power)));
        power == 1 || squares.take(twos as usize).any(|power| power == number - 1)
    };
    let bases: &[u64] = if number >> 32 == 0 { &FEW } else { &SMALL };
    number < 41 * 41 || bases.iter().all(passes)
}

/// The highest prime of the domain that is not above `number`, or else the next above.
pub fn near(domain: &Domain, number: i128) -> Option<i128> {
    let rank = domain.rank(number.max(2));
    let down = (0..=rank).rev().take(WIDEST_GAP);
    let up = (rank..domain.count()).take(WIDEST_GAP);
    let mut numbers = down.chain(up).map(|rank| domain.nth(rank));
    numbers.find(|&number| is_prime(number))
}
