//! Inputs that meet their limits, from a seed.

mod array;
mod brackets;
mod columns;
mod degree;
mod form;
mod graph;
mod grid;
mod maker;
mod matrix;
mod number;
mod product;
mod recipe;
mod style;
#[cfg(test)]
mod tests;
mod tree;
mod variant;

use anyhow::{Result, bail};

use self::maker::{Cause, Maker};
pub use self::recipe::{Recipe, Recipes, Scaled};
pub use self::variant::{Variant, variants};
use crate::base::random::Random;
use crate::input::model::limits::Limits;
use crate::input::model::value::Input;

/// The most values in one input. A character, a tuple and a round each count as one.
const MOST_VALUES: usize = 12_000_000;
const ATTEMPTS: u64 = 400;
const MODEST_ATTEMPTS: u64 = 16;
/// No new attempt starts once those that failed have made this many values.
const PATIENCE: usize = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Lengths and other sizes are at most this far above their least, if any input that small
    /// turns up. Other values take their whole range.
    Upto(u64),
    /// Every size is as large as the others allow.
    Max(Variant),
}

/// An input that passes [`Limits::check`]. The same arguments always give the same one.
pub fn generate(limits: &Limits, seed: u64, size: Size) -> Result<Input> {
    attempts(limits, seed, size, None)
}

/// As [`Size::Upto`], but the integers of a wide range stay small too, if the limits allow.
pub fn generate_modest(limits: &Limits, seed: u64, size: u64) -> Result<Input> {
    let reach = i128::from(size.saturating_mul(size)) + 3;
    attempts(limits, seed, Size::Upto(size), Some(reach))
}

fn attempts(limits: &Limits, seed: u64, mut size: Size, reach: Option<i128>) -> Result<Input> {
    let path = limits.path().display();
    let mut seeds = Random::new(seed);
    let (mut attempt, mut wasted, mut first_reason) = (0, 0, None);
    while attempt < ATTEMPTS && wasted < PATIENCE {
        let mut maker = Maker::new(limits, Random::new(seeds.bits()), size, attempt);
        maker.reach = reach.filter(|_| attempt < MODEST_ATTEMPTS);
        let reason = match maker.nodes(limits.nodes()) {
            Ok(input) => match limits.check(&input) {
                Ok(()) => return Ok(input),
                Err(violation) => violation.message,
            },
            Err(failure) => match (failure.cause, size) {
                (Cause::Conflict(reason), _) => format!("`{}` {reason}", failure.variable),
                (Cause::TooLarge, Size::Upto(extra @ 1..)) => {
                    size = Size::Upto(extra.min(MOST_VALUES as u64) / 4);
                    continue;
                }
                (Cause::TooLarge, _) => bail!(
                    "{path}: `{}` under [input] takes the input past {} million values; lower the limits on its length, or bound the sum over test cases with `total`",
                    failure.variable,
                    MOST_VALUES / 1_000_000
                ),
            },
        };
        first_reason.get_or_insert(reason);
        attempt += 1;
        wasted += maker.made;
    }
    bail!(
        "{path}: found no input that meets the limits under [input]: {}; change its limit or those that it depends on, or write a gen.rs",
        first_reason.unwrap_or_default()
    )
}
