//! Whether two tokens that are spelt differently are the same number, within a tolerance.

/// The longest token that can be a number. Rust prints every `f64` in fewer than 330 bytes.
pub const MAX_LENGTH: usize = 1000;

/// Covers the rounding of decimals to binary, so that an error of exactly the tolerance passes.
const SLACK: f64 = 1e-15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Close,
    /// Within the tolerance, but both are written as integers and are not equal.
    CloseIntegers,
    /// Too far apart, or not both numbers.
    Different,
}

pub fn likeness(expected: &[u8], actual: &[u8], tolerance: f64) -> Likeness {
    let (Some(a), Some(b)) = (value(expected), value(actual)) else {
        return Likeness::Different;
    };
    // The slack is testlib's, but it must not swamp a tolerance that is next to nothing.
    let slack = SLACK.min(tolerance / 100.0);
    if (a - b).abs() <= (tolerance + slack) * a.abs().max(1.0) {
        match (integer(expected), integer(actual)) {
            (Some(a), Some(b)) if a != b => Likeness::CloseIntegers,
            _ => Likeness::Close,
        }
    } else {
        Likeness::Different
    }
}

/// A finite decimal, with an optional sign and exponent.
fn value(token: &[u8]) -> Option<f64> {
    if token.len() > MAX_LENGTH {
        return None;
    }
    let value: f64 = str::from_utf8(token).ok()?.parse().ok()?;
    value.is_finite().then_some(value)
}

/// Whether an integer is negative, and its digits. An `f64` would lose the last ones of a long one.
fn integer(token: &[u8]) -> Option<(bool, &[u8])> {
    let start = token
        .iter()
        .position(|byte| !matches!(byte, b'+' | b'-' | b'0'));
    let digits = &token[start.unwrap_or(token.len())..];
    let negative = token.starts_with(b"-") && !digits.is_empty();
    digits
        .iter()
        .all(u8::is_ascii_digit)
        .then_some((negative, digits))
}
