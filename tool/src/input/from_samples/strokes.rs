//! What may come next in the samples, and how unlikely each choice is.
//!
//! A cost is in tenths of a plain value. The figures were tuned on judges' samples.

use std::collections::{BTreeMap, BTreeSet};

use super::kinds::{is_integer, is_numeric};
use super::reading::{Cursor, Line};
use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Count, Expression, Operator};

pub type Cost = u32;

const LINE: Cost = 20;
const VALUE: Cost = 10;
/// A length that is a number, and so fits whatever one sample holds.
const FIXED: Cost = 45;
/// More values than this on a line are an array.
const MOST_VALUES: usize = 8;
const MOST_ARMS: usize = 9;
/// How many of the numbers so far may be a count.
const MOST_COUNTS: usize = 8;

/// A line, and the place before it.
type Row<'r, 'a> = (&'r Line<'a>, &'r Cursor<'a>);

/// Each way to count that the numbers before every cursor allow.
pub fn counts(cursors: &[&Cursor]) -> Vec<(Cost, Expression)> {
    use Operator::{Add, Multiply, Power, Subtract};
    let binary = |left: &Expression, operator, right: &Expression| {
        Expression::Binary(left.clone().into(), operator, right.clone().into())
    };
    let (one, two) = (Expression::Number(1), Expression::Number(2));
    let known = cursors[0].numbers.iter().take(MOST_COUNTS);
    let known: Vec<_> = known.map(|it| Expression::Variable(it.0.clone())).collect();
    let mut counts = Vec::new();
    for (at, name) in known.iter().enumerate() {
        counts.extend([
            (0, name.clone()),
            (14, binary(name, Subtract, &one)),
            (26, binary(name, Add, &one)),
            (24, binary(&two, Multiply, name)),
            (32, binary(&two, Power, name)),
        ]);
        for earlier in known[..at].iter().filter(|_| at < 3) {
            counts.extend([Add, Multiply].map(|it| (34, binary(earlier, it, name))));
        }
    }
    counts.retain(|(_, count)| cursors.iter().all(|it| it.count(count).is_some()));
    counts
}

/// The lines, and loops of one line, that may fit at every cursor. New names begin with `stem`.
pub fn next(cursors: &[Cursor], stem: &str) -> Vec<(Cost, Stroke)> {
    let cursors: Vec<_> = cursors.iter().collect();
    let counts = counts(&cursors);
    let firsts = cursors
        .iter()
        .filter_map(|&it| Some((it.rest.first()?, it)));
    let mut found = lines(&Vec::from_iter(firsts), &counts, stem, false);
    let left = cursors[0].rest.len();
    let is_number = |line: &Line| is_integer(line[0]);
    let has_heading =
        |it: &&Cursor| it.rest.first().is_some_and(is_number) && !it.rest.iter().all(is_number);
    let is_fixed = left > 2
        && !cursors.iter().all(has_heading)
        && cursors.iter().all(|it| it.rest.len() == left);
    let fixed = is_fixed.then(|| (fixed(cursors.len()), Expression::Number(left as i128)));
    for (cost, count) in counts.iter().chain(&fixed) {
        let rows = cursors.iter().map(|&cursor| {
            let rows = cursor.rest.get(..cursor.count(count)?)?;
            Some(rows.iter().map(move |row| (row, cursor)))
        });
        let Some(rows) = rows.collect::<Option<Vec<_>>>() else {
            continue;
        };
        // A loop that never runs twice has not shown itself.
        let doubt = match rows.iter().any(|rows| rows.len() > 1) {
            true => 5,
            false => 25,
        };
        let rows: Vec<_> = rows.into_iter().flatten().collect();
        for (own, line) in lines(&rows, &counts, stem, true) {
            let is_fixed = matches!(count, Expression::Number(_));
            if is_fixed && is_numbered_choice(&line) {
                continue;
            }
            // Its first line may well be a heading that holds the count, which must not lose.
            let own = if is_fixed { 2 * own - LINE } else { own };
            let repeat = Stroke::Repeat(Count::Times(count.clone()), vec![line]);
            found.push((cost + doubt + own, repeat));
        }
    }
    found
}

/// Whether it is an `either` of numbers, which a heading above rows of another width passes for.
pub fn is_numbered_choice(line: &Stroke) -> bool {
    matches!(line, Stroke::Either(arms) if is_integer(&arms[0].0))
}

/// The cost of a length that is a number, which so many samples agree on.
fn fixed(samples: usize) -> Cost {
    if samples > 1 { FIXED - 20 } else { FIXED }
}

/// The lines that may fit all the rows.
pub fn lines(
    rows: &[Row],
    counts: &[(Cost, Expression)],
    stem: &str,
    is_in_loop: bool,
) -> Vec<(Cost, Stroke)> {
    let Some((first, _)) = rows.first() else {
        return Vec::new();
    };
    let field = |at: usize, length| Field {
        name: format!("{stem}_{at}"),
        length,
    };
    let values = |count| Vec::from_iter((0..count).map(|at| field(at, None)));
    let array = |before: usize, length| {
        let mut fields = values(before);
        fields.push(field(before, Some(length)));
        Stroke::Line(fields)
    };
    let mut found = Vec::new();
    let width = first.len();
    let is_even = rows.iter().all(|row| row.0.len() == width);
    let choice = either(rows, stem).filter(|_| is_in_loop);
    if is_even && width <= MOST_VALUES {
        let cost = VALUE * width as Cost + if choice.is_some() { 30 } else { 0 };
        found.push((cost, Stroke::Line(values(width))));
    }
    if is_even && width > MOST_VALUES {
        let length = Expression::Number(width as i128);
        found.push((VALUE + fixed(rows.len()) + 20, array(0, length)));
    }
    // Rows of two or three are more often edges or points than a matrix that narrow.
    let doubt = match width {
        _ if !is_even => 0,
        1 => 15,
        2 if is_in_loop => 22,
        3 if is_in_loop => 12,
        _ => 0,
    };
    for (cost, count) in counts {
        if (rows.iter()).all(|(line, cursor)| cursor.count(count) == Some(line.len())) {
            let cost = if is_even && is_in_loop {
                2 * cost
            } else {
                *cost
            };
            found.push((VALUE + cost + doubt, array(0, count.clone())));
        }
    }
    for (before, at) in [(1, 0), (2, 1), (2, 0), (3, 2)] {
        let tells =
            |(line, _): &Row| line.len() >= before && line[at].parse() == Ok(line.len() - before);
        if rows.iter().all(tells) {
            let cost = VALUE * (before as Cost + 1) + if is_even { 25 } else { 0 };
            let length = Expression::Variable(field(at, None).name);
            found.push((cost, array(before, length)));
        }
    }
    found.extend(choice.map(|choice| (VALUE * 3, choice)));
    (found.into_iter().map(|(cost, line)| (LINE + cost, line))).collect()
}

/// Queries: a few first tokens, each with its own number of values, and not all with the same.
fn either(rows: &[Row], stem: &str) -> Option<Stroke> {
    let mut arms = BTreeMap::new();
    for (line, _) in rows {
        let width = *arms.entry(line[0]).or_insert(line.len());
        if width != line.len() || width > MOST_VALUES || arms.len() > MOST_ARMS {
            return None;
        }
    }
    let is_code = |token: &&str| is_integer(token) && token.len() == 1;
    let is_word = |token: &&str| !is_numeric(token) && !token.contains('|') && token.len() < 20;
    let is_listed = |at: usize| arms.contains_key(&*at.to_string());
    let are_codes = arms.keys().all(is_code) && (1..arms.len()).all(is_listed);
    let differ = BTreeSet::from_iter(arms.values()).len() > 1;
    // With no first token twice, any lines at all would pass.
    if !differ || rows.len() == arms.len() || !are_codes && !arms.keys().all(is_word) {
        return None;
    }
    let arms = arms.iter().enumerate().map(|(arm, (first, &width))| {
        let fields = (1..width).map(|at| Field {
            name: format!("{stem}_{arm}_{at}"),
            length: None,
        });
        (first.to_string(), fields.collect())
    });
    Some(Stroke::Either(arms.collect()))
}
