//! Turns a draft into an input: clamps its numbers, cuts or pads its arrays, and restores the
//! promises that are easy to restore. The result may still break a limit.

use std::borrow::Cow;

use super::outline::{Draft, plainest};
use super::restore::{permutations, restore};
use crate::input::model::limits::rule::{Array, Integers, Length, Rule, RuleNode, names};
use crate::input::model::limits::{Domain, Limits, Scope, list, number, primes};
use crate::input::model::value::{Input, Value};

/// An array that would grow by more is no step towards a small input.
const MOST_PADDING: usize = 16;
/// Stands in for a value that the draft lacks, and becomes the plainest.
static ABSENT: Value = Value::List(Vec::new());

pub fn repair(limits: &Limits, draft: &Draft) -> Option<Input> {
    nodes(limits.nodes(), &draft.0, &mut Scope::default())
}

pub fn padded(values: &[Value]) -> impl Iterator<Item = &Value> {
    values.iter().chain(std::iter::repeat(&ABSENT))
}

/// The highest value that is not above `wanted`, or else the lowest.
pub fn clamp(domain: &Domain, wanted: i128) -> i128 {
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

pub fn letter(code: i128) -> Option<char> {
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
    let drafts = permutations(array, drafts, scope)?;
    let element = |draft: &Value, scope: &mut _| value(&array.element, draft, scope);
    let mut values = series(&array.length, &array.index, &drafts, scope, element)?;
    restore(array, &mut values, &drafts, scope)?;
    Some(values)
}
