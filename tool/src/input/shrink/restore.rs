//! Brings a draft's arrays back to the promises that are easy to restore.

use std::borrow::Cow;

use super::outline::plainest;
use super::repair::{clamp, letter, padded};
use crate::input::model::limits::rule::{Array, Column, Integers, Structure};
use crate::input::model::limits::{
    Domain, Scope, arrange, cells, has_round_trip, list, number, sort_key,
};
use crate::input::model::value::Value;

/// Renumbers permutations, before clamping can make two of their elements equal.
pub fn permutations<'d>(
    array: &Array,
    drafts: &'d [Value],
    scope: &Scope,
) -> Option<Cow<'d, [Value]>> {
    let mut drafts = Cow::from(drafts);
    if let Some(domain) = permuted(array, scope) {
        renumber(drafts.to_mut(), &domain);
    }
    for column in array.columns() {
        if let Some(domain) = permuted(&column.array, scope) {
            edit_column(column, drafts.to_mut(), |part| {
                renumber(part, &domain);
                Some(())
            })?;
        }
    }
    Some(drafts)
}

/// The values of a permutation.
fn permuted(array: &Array, scope: &Scope) -> Option<Domain> {
    match array.structure {
        Structure::Sequence(promised) if promised.permutation => {
            Some(array.scalar()?.integers()?.domain(scope))
        }
        _ => None,
    }
}

/// Edits some of a loop's variables as an array of their own. Rounds that lack them are left out.
fn edit_column(
    column: &Column,
    rounds: &mut [Value],
    edit: impl FnOnce(&mut [Value]) -> Option<()>,
) -> Option<()> {
    let whole = rounds.iter_mut().filter_map(|round| match round {
        Value::List(round) if column.places.iter().all(|&at| at < round.len()) => Some(round),
        _ => None,
    });
    let whole: Vec<_> = whole.collect();
    let mut part = Vec::from_iter(whole.iter().map(|round| column.of(round)));
    edit(&mut part)?;
    for (round, tuple) in whole.into_iter().zip(&part) {
        column.put(tuple, round);
    }
    Some(())
}

pub fn restore<'a>(
    array: &'a Array,
    values: &mut [Value],
    drafts: &[Value],
    scope: &mut Scope<'a>,
) -> Option<()> {
    match &array.structure {
        Structure::Sequence(promised) => arrange(*promised, values, sort_key),
        Structure::Sum(sums) => make_up_sum(array, sums, values, scope)?,
        Structure::Balanced(pairs) => match_brackets(pairs, values)?,
        Structure::Columns(columns) => {
            for column in columns {
                edit_column(column, values, |part| {
                    restore(&column.array, part, &[], scope)
                })?;
            }
        }
        Structure::Matrix {
            symmetric,
            round_trip,
            diagonal,
        } => {
            let diagonal = diagonal.as_ref().map(|cells| cells.domain(scope));
            square(values, drafts, *symmetric, diagonal)?;
            if *round_trip && !has_round_trip(values) {
                let roads = array.grid_row()?.element.integers()?.domain(scope);
                close_ring(values, *symmetric, roads)?;
            }
        }
        _ => {}
    }
    cells::fit(array, values, scope, &mut |_| 0);
    Some(())
}

/// Turns round the brackets that cannot stay, and closes each with its own kind.
fn match_brackets(pairs: &[(i128, i128)], letters: &mut [Value]) -> Option<()> {
    let brackets = letters.iter_mut().filter_map(|value| {
        let own = number(value);
        let pair = pairs.iter().find(|pair| pair.0 == own || pair.1 == own)?;
        Some((value, pair, own == pair.0))
    });
    let brackets: Vec<_> = brackets.collect();
    let mut awaited = Vec::new();
    for (left, (value, pair, opens)) in (1..=brackets.len()).rev().zip(brackets) {
        let new = if awaited.is_empty() || opens && awaited.len() < left {
            awaited.push(pair.1);
            pair.0
        } else {
            awaited.pop()?
        };
        if let Value::Text(text) = value {
            *text = letter(new)?.into();
        }
    }
    Some(())
}

/// Overwrites a number, or a round's only variable.
fn overwrite(value: &mut Value, number: i128) {
    match value {
        Value::List(values) => values.iter_mut().for_each(|only| overwrite(only, number)),
        _ => *value = Value::Integer(number),
    }
}

/// Gives the elements the first values of the domain, in their present order.
fn renumber(drafts: &mut [Value], domain: &Domain) {
    let mut places: Vec<_> = (0..drafts.len()).collect();
    places.sort_by_key(|&at| number(&drafts[at]));
    for (rank, at) in (0..).zip(places) {
        overwrite(&mut drafts[at], domain.nth(rank));
    }
}

/// Has the last elements absorb what the sum is off by.
fn make_up_sum<'a>(
    array: &'a Array,
    sums: &Integers,
    values: &mut [Value],
    scope: &mut Scope<'a>,
) -> Option<()> {
    let sum = values.iter().map(number).try_fold(0, i128::checked_add)?;
    let mut lacking = clamp(&sums.domain(scope), sum).checked_sub(sum)?;
    let each = array.scalar()?.integers()?;
    for (at, value) in values.iter_mut().enumerate().rev() {
        let mark = scope.mark();
        scope.bind(&array.index, at as i128);
        let new = clamp(&each.domain(scope), number(value).checked_add(lacking)?);
        scope.forget(mark);
        lacking -= new - number(value);
        overwrite(value, new);
    }
    Some(())
}

/// Mirrors the upper half of a symmetric matrix, and clamps the diagonal to its own limit.
fn square(
    rows: &mut [Value],
    drafts: &[Value],
    symmetric: bool,
    diagonal: Option<Domain>,
) -> Option<()> {
    for (at, draft) in padded(drafts).enumerate().take(rows.len()) {
        let (above, [Value::List(row), ..]) = rows.split_at_mut(at) else {
            // The rows are strings.
            return Some(());
        };
        for (cell, upper) in row.iter_mut().zip(above).filter(|_| symmetric) {
            *cell = list(upper).get(at)?.clone();
        }
        if let Some(domain) = &diagonal {
            let wanted = list(draft).get(at).map_or(0, number);
            *row.get_mut(at)? = Value::Integer(clamp(domain, wanted));
        }
    }
    Some(())
}

/// Builds the roads that a trip through the rows in their order lacks.
fn close_ring(rows: &mut [Value], symmetric: bool, mut roads: Domain) -> Option<()> {
    roads.remove(0);
    for from in 0..rows.len() {
        let to = (from + 1) % rows.len();
        for &(from, to) in &[(from, to), (to, from)][..=usize::from(symmetric)] {
            if let Value::List(row) = &mut rows[from]
                && number(row.get(to)?) == 0
            {
                row[to] = Value::Integer(plainest(&roads));
            }
        }
    }
    Some(())
}
