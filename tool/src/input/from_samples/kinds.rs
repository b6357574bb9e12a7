//! Whether a name holds whole numbers, floats, characters or strings.

use std::collections::{BTreeSet, HashMap};

use super::reading::{Cursor, lines};
use crate::input::from_sketch::{Sketch, Stroke};
use crate::input::model::format::{Count, ValueKind};
use crate::input::model::limits::LARGEST;
use crate::input::model::limits::rule::names;

/// More digits than a `u64` has are a string.
const MOST_DIGITS: usize = 20;

/// The kind of each name that some sample has a value for, as [`Sketch::format`] takes them.
pub fn kinds(sketch: &Sketch, samples: &[&str]) -> HashMap<String, ValueKind> {
    let samples: Vec<_> = samples.iter().map(|sample| lines(sample)).collect();
    let mut columns: HashMap<String, Column> = HashMap::new();
    for sample in &samples {
        // What comes before a line that does not fit still tells.
        Cursor::new(sample).read(&sketch.0, &mut |field, tokens, numbers| {
            for token in tokens {
                let column = columns.entry(field.name.clone()).or_default();
                let lengths = numbers.iter().filter(|it| it.1 == token.len() as i128);
                let lengths: BTreeSet<_> = lengths.map(|it| it.0.clone()).collect();
                column.lengths = match column.tokens.is_empty() {
                    true => lengths,
                    false => &column.lengths & &lengths,
                };
                column.tokens.push(token);
            }
        });
    }
    let counts = counts(&sketch.0);
    let kind = |(name, column): (String, Column)| match counts.contains(&name) {
        true => (name, INTEGER),
        false => (name, column.kind()),
    };
    columns.into_iter().map(kind).collect()
}

const INTEGER: ValueKind = ValueKind::Integer(-LARGEST..=LARGEST);

#[derive(Default)]
struct Column<'a> {
    tokens: Vec<&'a str>,
    /// The names whose value is the length of every token.
    lengths: BTreeSet<String>,
}

impl Column<'_> {
    fn kind(&self) -> ValueKind {
        let all = |test: fn(&str) -> bool| self.tokens.iter().all(|token| test(token));
        if all(is_integer) && !self.is_row_of_digits() {
            INTEGER
        } else if all(|it| is_integer(it) || is_decimal(it)) && !all(is_integer) {
            ValueKind::Float
        } else if all(|token| token.chars().count() == 1) {
            ValueKind::Char
        } else {
            ValueKind::Text
        }
    }

    /// Whether a name gives the tokens' lengths, and hardly by chance.
    fn is_row_of_digits(&self) -> bool {
        let widths: BTreeSet<_> = self.tokens.iter().map(|token| token.len()).collect();
        let is_binary = |token: &&str| token.bytes().all(|digit| b"01".contains(&digit));
        let widest = widths.last().copied().unwrap_or(0);
        let is_round = |token: &&str| token.trim_end_matches('0').len() == 1;
        if self.tokens.iter().all(is_round) {
            return false;
        }
        let is_telling = widths.len() > 1 || self.tokens.iter().all(is_binary);
        !self.lengths.is_empty() && widest >= if is_telling { 3 } else { 5 }
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// As a number is printed: `007` is a string.
pub fn is_integer(token: &str) -> bool {
    let digits = token.strip_prefix('-').unwrap_or(token);
    token == "0" || is_digits(digits) && !digits.starts_with('0') && digits.len() <= MOST_DIGITS
}

fn is_decimal(token: &str) -> bool {
    let parts = token.strip_prefix('-').unwrap_or(token).split_once('.');
    parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}

/// Whether it is a number, or at least a string of digits.
pub fn is_numeric(token: &str) -> bool {
    is_digits(token.strip_prefix('-').unwrap_or(token)) || is_decimal(token)
}

/// The names that give a length or a number of rounds, once for each use.
pub fn counts(strokes: &[Stroke]) -> Vec<String> {
    let (mut found, mut used) = (Vec::new(), Vec::new());
    for stroke in strokes {
        match stroke {
            Stroke::Line(fields) => used.extend(fields.iter().flat_map(|it| &it.length)),
            Stroke::Either(arms) => {
                used.extend(arms.iter().flat_map(|it| &it.1).flat_map(|it| &it.length));
            }
            Stroke::Repeat(count, body) => {
                if let Count::Times(times) = count {
                    used.push(times);
                }
                found.extend(counts(body));
            }
        }
    }
    found.extend(used.into_iter().flat_map(names).map(str::to_owned));
    found
}
