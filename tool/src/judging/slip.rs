//! Wrong answers that are wrong only in a small way.

use std::fs::File;
use std::io::{self, Seek};

use super::compare::{Comparison, Findings};
use super::excerpt::Excerpt;
use crate::workspace::problem::Mode;

/// Numbers this close, absolutely or relatively, differ only in rounding.
const ROUNDING: f64 = 0.01;

/// The only way in which a wrong output differs from the expected one, spacing aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    LetterCase,
    Rounding,
}

/// Finds whether two outputs differ only by a slip. The excerpts mark their first difference.
pub fn slip(
    comparison: Comparison,
    [mut expected, mut actual]: [&File; 2],
    excerpts: [&Excerpt; 2],
) -> io::Result<Option<Slip>> {
    let [Some(wanted), Some(printed)] = excerpts.map(marked_token) else {
        return Ok(None);
    };
    let mut lenient = comparison;
    let slip = if wanted.eq_ignore_ascii_case(printed) {
        lenient.ignore_case = true;
        if lenient.mode != Mode::Float {
            lenient.mode = Mode::Tokens;
        }
        Slip::LetterCase
    } else {
        (lenient.mode, lenient.tolerance) = (Mode::Float, ROUNDING);
        Slip::Rounding
    };
    let agree = |found: Findings| found.difference.or(found.unequal_integers).is_none();
    // The first difference usually settles it, which spares a second pass over a large output.
    if wanted == printed || !agree(lenient.compare(wanted.as_bytes(), printed.as_bytes())?) {
        return Ok(None);
    }
    expected.rewind()?;
    actual.rewind()?;
    Ok(agree(lenient.compare(expected, actual)?).then_some(slip))
}

fn marked_token(excerpt: &Excerpt) -> Option<&str> {
    let line = excerpt.marked()?;
    let (before, _) = line.text.split_at_checked(line.mark?)?;
    let start = before.trim_end_matches(|c: char| !c.is_whitespace()).len();
    line.text[start..].split_whitespace().next()
}
