//! Turns a draft into an input: clamps its numbers, cuts or pads its arrays, and restores the
//! promises that are easy to restore. The result may still break a limit.

use std::borrow::Cow;

use super::outline::{Draft, plainest};
use crate::input::model::limits::rule::{
    Array, Column, Integers, Length, Rule, RuleNode, Structure, names,
};
use crate::input::model::limits::{
    Domain, Limits, Scope, arrange, cells, list, number, primes, sort_key,
};
use crate::input::model::value::{Input, Value};

/// An array that would grow by more is no step towards a small input.
const MOST_PADDING: usize = 16;
/// Stands in for a value that the draft lacks, and becomes the plainest.
static ABSENT: Value = Value::List(Vec::new());

pub fn repair(limits: &Limits, draft: &Draft) -> Option<Input> {
    nodes(limits.nodes(), &draft.0, &mut Scope::default())
}

fn padded(values: &[Value]) -> impl Iterator<Item = &Value> {
    values.iter().chain(std::iter::repeat(&ABSENT))
}

/// The highest value that is not above `wanted`, or else the lowest.
fn clamp(domain: &Domain, wanted: i128) -> i128 {
    domain.nth(domain.rank(wanted.saturating_add(1)) - 1)
}

fn nodes<'a>(all: &'a [RuleNode], draft: &Value, scope: &mut Scope<'a>) -> Option<Vec<Value>> {
    let mark = scope.mark();
    let mut values = Vec::new();
    for (node, draft) in all.iter().zip(padded(list(draft))) {
        values.push(match node {
            RuleNode::Variable { name, rule } => {
                let value = value(rule, draft, scope)?;
                scope.keep(name, rule, &value);
                value
            }
            RuleNode::Repeat { count, index, body } => {
                let round =
                    |draft: &Value, scope: &mut _| nodes(body, draft, scope).map(Value::List);
                Value::List(series(count, index, list(draft), scope, round)?)
            }
            RuleNode::Choice { on, arms } => Value::List(nodes(scope.arm(on, arms), draft, scope)?),
        });
    }
    scope.forget(mark);
    Some(values)
}

fn value<'a>(rule: &'a Rule, draft: &Value, scope: &mut Scope<'a>) -> Option<Value> {
    Some(match rule {
        Rule::Integer(integers) => Value::Integer(integer(integers, draft, scope)),
        Rule::Char(letters) => Value::Text(letter(integer(letters, draft, scope))?.into()),
        Rule::Word(words) => Value::Text(words.get(usize::try_from(number(draft)).ok()?)?.clone()),
        Rule::Float(floats) => {
            let (low, high) = floats.ends(scope)?;
            let wanted = if let Value::Float(wanted) = draft {
                *wanted
            } else {
                0.0
            };
            let mut number = wanted.max(low).min(high);
            if let Some(scale) = floats.scale() {
                let unit = clamp(
                    &floats.units(scale, scope)?,
                    (number * scale).round() as i128,
                );
                number = floats.written(unit as f64 / scale);
            }
            // Adding zero turns -0 into 0.
            Value::Float(number + 0.0)
        }
        Rule::Text(letters) => Value::Text(text(letters, list(draft), scope)?),
        Rule::Tuple(fields) => Value::List(tuple(fields, list(draft), scope)?),
        Rule::Array(elements) => Value::List(array(elements, list(draft), scope)?),
    })
}

/// A string that `except` forbids gets another last letter.
fn text<'a>(rule: &'a Array, drafts: &[Value], scope: &mut Scope<'a>) -> Option<String> {
    let letters = array(rule, drafts, scope)?;
    let letters = letters.iter().map(|value| letter(number(value)));
    let mut text: String = letters.collect::<Option<_>>()?;
    for rank in 0..=rule.except.len() as i128 {
        if rule.except.contains(&text) {
            text.pop();
            text.push(letter(rule.element.integers()?.domain(scope).nth(rank))?);
        }
    }
    Some(text)
}

fn letter(code: i128) -> Option<char> {
    char::from_u32(code.try_into().ok()?)
}

fn integer<'a>(integers: &'a Integers, draft: &Value, scope: &mut Scope<'a>) -> i128 {
    let domain = integers.domain(scope);
    let mut number = match draft {
        Value::Integer(wanted) => clamp(&domain, *wanted),
        _ => plainest(&domain),
    };
    if integers.is_prime {
        number = primes::near(&domain, number).unwrap_or(number);
    }
    if let Some(name) = &integers.name {
        scope.bind(name, number);
    }
    number
}

fn tuple<'a>(fields: &'a [Rule], drafts: &[Value], scope: &mut Scope<'a>) -> Option<Vec<Value>> {
    let mut drafts = Cow::from(drafts);
    // Renumbering may turn an edge round, where the limits have `u < v`.
    if let [Rule::Integer(from), Rule::Integer(to), ..] = fields
        && let [Value::Integer(u), Value::Integer(v), ..] = drafts[..]
        && u > v
        && let Some(name) = &from.name
        && names(&to.low()).contains(&name.as_str())
    {
        drafts.to_mut().swap(0, 1);
    }
    let mark = scope.mark();
    let values = fields.iter().zip(padded(&drafts));
    let values = values
        .map(|(rule, draft)| value(rule, draft, scope))
        .collect();
    scope.forget(mark);
    values
}

fn series<'a>(
    length: &'a Length,
    index: &'a str,
    drafts: &[Value],
    scope: &mut Scope<'a>,
    element: impl Fn(&Value, &mut Scope<'a>) -> Option<Value>,
) -> Option<Vec<Value>> {
    let length = match length {
        Length::Given(length) => scope.evaluate(length)?,
        Length::Free(lengths) => clamp(&lengths.domain(scope), drafts.len() as i128),
    };
    let length = usize::try_from(length).ok();
    let length = length.filter(|&length| length <= drafts.len() + MOST_PADDING)?;
    let values = (0..).zip(padded(drafts)).take(length).map(|(at, draft)| {
        let mark = scope.mark();
        scope.bind(index, at);
        let value = element(draft, scope);
        scope.forget(mark);
        value
    });
    values.collect()
}

fn array<'a>(array: &'a Array, drafts: &[Value], scope: &mut Scope<'a>) -> Option<Vec<Value>> {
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
    let element = |draft: &Value, scope: &mut _| value(&array.element, draft, scope);
    let mut values = series(&array.length, &array.index, &drafts, scope, element)?;
    restore(array, &mut values, &drafts, scope)?;
    Some(values)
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
        for (&at, value) in column.places.iter().zip(list(tuple)) {
            round[at] = value.clone();
        }
    }
    Some(())
}

fn restore<'a>(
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
            diagonal,
        } => {
            let diagonal = diagonal.as_ref().map(|cells| cells.domain(scope));
            square(values, drafts, *symmetric, diagonal)?;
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
