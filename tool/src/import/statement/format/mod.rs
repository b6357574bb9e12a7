//! Finding the format that a statement describes.

mod block;
mod prose;
mod queries;

use std::collections::HashMap;

use super::math::{self, Math};
use super::page::Page;
use crate::input::from_sketch::Sketch;
use crate::input::model::format::{Expression, Operator, ValueKind};
use crate::input::model::text;

/// A format in the statement's own spellings, such as `A` for the array `A_1 … A_N`, or `x_1`.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub sketch: Sketch,
    /// The strings that the statement spells letter by letter, with their lengths.
    pub lengths: HashMap<String, Expression>,
    /// The subscript of an array's first element or a loop's first round, where that is not 1.
    pub first_index: HashMap<String, i128>,
    /// For a name that the statement does not spell, the sentence of the input section that brings it in.
    pub unnamed: Vec<(usize, String)>,
    /// Whether it rests on the samples more than on the words.
    pub is_guess: bool,
    /// Whether its first value is the number of test cases.
    pub counts_cases: bool,
}

/// The first proposal that reads every sample, line by line.
pub fn find(page: &Page) -> Option<Proposal> {
    let mut pictured = block::proposals(page).into_iter();
    pictured
        .find(|it| fits(&it.sketch, page))
        .or_else(|| prose::find(page))
}

pub fn fits(sketch: &Sketch, page: &Page) -> bool {
    let counts = sketch.counts();
    let format = sketch.format(|name| (!counts.contains(&name)).then_some(ValueKind::Text));
    let reads = |input: &str| text::parse_by_lines(&format, input).is_ok();
    page.samples.iter().all(|sample| reads(&sample.input)) && super::rename::is_sound(sketch)
}

/// How many subscripts there are from `first` to `last`.
fn span(first: &str, last: &str, known: &[&str]) -> Option<Expression> {
    let (mut terms, mut number) = (Vec::new(), 1);
    gather(math::term(last, known)?, true, &mut terms, &mut number);
    gather(math::term(first, known)?, false, &mut terms, &mut number);
    terms.push((Math::Number(number.saturating_abs()), number >= 0));
    terms.sort_by_key(|(term, is_added)| matches!(term, Math::Number(_)) || !is_added);
    let sum = terms
        .into_iter()
        .fold(None, |sum: Option<Math>, (term, is_added)| {
            Some(match (sum, is_added) {
                (None, true) => term,
                (Some(sum), true) => sum.join(Operator::Add, term),
                (sum, false) => sum
                    .unwrap_or(Math::Number(0))
                    .join(Operator::Subtract, term),
            })
        });
    resolved(&sum?, known)
}

/// Adds or subtracts the terms of `sum`, so that opposite ones cancel.
fn gather(sum: Math, is_added: bool, terms: &mut Vec<(Math, bool)>, number: &mut i128) {
    match sum {
        Math::Number(own) if is_added => *number = number.saturating_add(own),
        Math::Number(own) => *number = number.saturating_sub(own),
        Math::Binary(left, sign @ (Operator::Add | Operator::Subtract), right) => {
            gather(*left, is_added, terms, number);
            gather(*right, is_added == (sign == Operator::Add), terms, number);
        }
        term => match terms.iter().position(|it| it.0 == term && it.1 != is_added) {
            Some(at) => _ = terms.remove(at),
            None => terms.push((term, is_added)),
        },
    }
}

/// In a loop, `k_1` is the round's `k`.
fn resolved(count: &Math, known: &[&str]) -> Option<Expression> {
    match count {
        Math::Name(name, _) if known.contains(&name.as_str()) => {
            Some(Expression::Variable(name.clone()))
        }
        Math::Binary(left, operator, right) => {
            let (left, right) = (resolved(left, known)?, resolved(right, known)?);
            Some(Expression::Binary(
                Box::new(left),
                *operator,
                Box::new(right),
            ))
        }
        other => other.expression(),
    }
}
