//! Numbers and alphabets, as a person would write them.

use std::collections::BTreeSet;

use crate::input::model::format::Expression::{self, Binary, Number};
use crate::input::model::format::Operator::{Multiply, Power, Subtract};

/// `2*10^5` for 200000, and `2^30-1` for 1073741823.
pub fn short(number: i128) -> Expression {
    let join = |left, operator, right| Binary(Box::new(left), operator, Box::new(right));
    let round = |number: i128| {
        let power = |base, power: u32| join(Number(base), Power, Number(power.into()));
        let zeros = number.ilog10();
        match number / 10_i128.pow(zeros) {
            _ if number >= 1 << 15 && number.count_ones() == 1 => Some(power(2, number.ilog2())),
            _ if number % 10_i128.pow(zeros) != 0 => None,
            1 => Some(power(10, zeros)),
            factor => Some(join(Number(factor), Multiply, power(10, zeros))),
        }
    };
    let one_less = || Some(join(round(number.checked_add(1)?)?, Subtract, Number(1)));
    match number {
        ..10_000 => None,
        10_000..100_000 => round(number),
        _ => round(number).or_else(one_less),
    }
    .unwrap_or(Number(number))
}

/// Ranges such as `a-z` come first, and a `-` of its own last, where it makes no range.
pub fn alphabet(parts: &[String]) -> String {
    let is_range = |part: &&String| matches!(part.as_bytes(), [low, b'-', high] if low < high && low.is_ascii_alphanumeric());
    let (mut ranges, others): (Vec<_>, Vec<_>) = parts.iter().partition(is_range);
    let mut seen = BTreeSet::new();
    ranges.retain(|range| seen.insert(*range));
    let is_covered = |c: &char| {
        ranges
            .iter()
            .any(|it| (it.as_bytes()[0] as char..=it.as_bytes()[2] as char).contains(c))
    };
    let mut letters: Vec<char> = others
        .iter()
        .flat_map(|part| part.chars())
        .filter(|c| !is_covered(c))
        .collect();
    let mut seen = BTreeSet::new();
    letters.retain(|letter| seen.insert(*letter));
    letters.sort_by_key(|&letter| letter == '-');
    ranges
        .into_iter()
        .flat_map(|it| it.chars())
        .chain(letters)
        .collect()
}
