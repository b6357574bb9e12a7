//! What a problem's samples tell of its input.

mod kinds;
pub mod limits;
mod naming;
mod reading;
mod search;
mod strokes;
#[cfg(test)]
mod tests;

pub use self::kinds::kinds;
pub use self::search::{sketch, sketches};

/// How the comment begins that marks a part of `problem.toml` as guessed.
pub const GUESS_MARK: &str = "# A guess from the samples";
