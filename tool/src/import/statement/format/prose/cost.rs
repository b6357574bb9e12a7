//! How far a format strays from the statement's words.

use std::ops::Add;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub points: u32,
    /// How many steps rest on the samples alone, or go against the words.
    pub doubts: u32,
}

/// The most points, and the most doubts, of a format that is kept.
pub const MAX: u32 = 6;
pub const MAX_DOUBTS: u32 = 1;
/// A format of another shape that costs no more than this beyond the best puts that in doubt.
/// One that costs the same leaves no format.
pub const RIVAL_MARGIN: u32 = 1;

pub const FREE: Cost = plain(0);
/// "n integers" are on n lines.
pub const VALUES_AS_LINES: Cost = plain(1);
/// Several lines where the words suggest one, or the other way round.
pub const OTHER_NUMBER_OF_LINES: Cost = plain(1);
/// An unstated count is an earlier value.
pub const GUESSED_COUNT: Cost = plain(1);
/// An unstated count is one such as `n-1` or `2*n`.
pub const GUESSED_FORMULA: Cost = unsound(3);
/// A count that the words give is not the one used.
pub const IGNORED_COUNT: Cost = doubtful(2);
/// A name with no subscript is an array.
pub const BARE_ARRAY: Cost = plain(1);
/// `a_i` outside a loop is one value.
pub const LONE_ELEMENT: Cost = doubtful(2);
/// The samples say how many unnamed values a line has.
pub const GUESSED_WIDTH: Cost = plain(1);
/// "Three integers" are not three, or "n integers" are a fixed number.
pub const OTHER_WIDTH: Cost = plain(2);
/// A line has more values than names, so the names may be on the wrong ones.
pub const PARTLY_NAMED: Cost = unsound(2);
/// A name that the passage gives is not read.
pub const UNUSED_NAME: Cost = plain(1);
/// One passage describes a further line.
pub const SPLIT_PASSAGE: Cost = plain(2);
/// A passage with names or a count of its own describes no line.
pub const SKIPPED_PASSAGE: Cost = doubtful(3);
/// No passage describes the line.
pub const UNSPOKEN_LINE: Cost = doubtful(2);
/// The statement speaks of test cases, and the format has none.
pub const NO_CASES: Cost = doubtful(2);
/// Test cases run to the end of the input, which nearly any sample fits.
pub const TO_THE_END: Cost = plain(1);

const fn plain(points: u32) -> Cost {
    Cost { points, doubts: 0 }
}

const fn doubtful(points: u32) -> Cost {
    Cost { points, doubts: 1 }
}

/// A step that is wrong more often than right. If the best format has one, there is no format.
const fn unsound(points: u32) -> Cost {
    Cost {
        points,
        doubts: MAX_DOUBTS + 1,
    }
}

impl Cost {
    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { FREE }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            points: self.points + other.points,
            doubts: self.doubts + other.doubts,
        }
    }
}
