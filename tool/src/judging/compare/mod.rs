//! Comparing a program's output with the expected one, as streams, in constant memory.

mod number;
mod pair;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use self::number::Likeness;
use self::pair::{Pair, is_space};
use crate::workspace::problem::Mode;

/// A judge's rule for equal outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    /// Whether ASCII letters match in either case.
    pub ignore_case: bool,
    /// The error that [`Mode::Float`] allows: absolute, or relative to the expected number.
    pub tolerance: f64,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            ignore_case: false,
            tolerance: 1e-6,
        }
    }
}

/// Where two outputs first differ, as a byte offset into each; its length, if one ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub expected: u64,
    pub actual: u64,
}

/// What one pass over two outputs found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The first difference that counts, or `None` if the outputs agree.
    pub difference: Option<Difference>,
    /// The first two integers that differ, but that the tolerance let pass.
    ///
    /// A judge with a tolerance accepts them too, so this calls for a warning, not a verdict.
    pub unequal_integers: Option<Difference>,
}

impl Comparison {
    /// Reads both outputs up to their first difference. They need no buffering.
    pub fn compare(self, mut expected: impl Read, mut actual: impl Read) -> io::Result<Findings> {
        let mut pair = Pair::new(&mut expected, &mut actual);
        let mut unequal_integers = None;
        // Equal bytes pass under every rule, so the rules are consulted only where bytes differ.
        let difference = loop {
            pair.skip_equal(self.ignore_case)?;
            let here = pair.position();
            let (a, b) = pair.peek()?;
            if (a, b) == (None, None) {
                break None;
            }
            match self.mode {
                Mode::Exact => break Some(here),
                Mode::Lines => match pair.skip(|byte| byte != b'\n' && is_space(byte))? {
                    (Some(b'\n'), Some(b'\n')) => {}
                    (None | Some(b'\n'), None | Some(b'\n')) => {
                        let both_end = pair.skip(is_space)? == (None, None);
                        break (!both_end).then(|| pair.position());
                    }
                    _ => break Some(here),
                },
                Mode::Tokens | Mode::Float if pair.differs_in_spacing(a, b) => {
                    pair.skip(is_space)?;
                }
                Mode::Tokens => break Some(here),
                Mode::Float => {
                    let (expected, actual) = pair.finish_tokens()?;
                    match number::likeness(expected, actual, self.tolerance) {
                        Likeness::Close => {}
                        Likeness::CloseIntegers => _ = unequal_integers.get_or_insert(here),
                        Likeness::Different => break Some(here),
                    }
                }
            }
        };
        Ok(Findings {
            difference,
            unequal_integers,
        })
    }
}
