//! Finding the format that a statement describes.

mod block;
mod cues;
mod cursor;
mod prose;
mod queries;

use std::collections::HashMap;

use super::math::{self, Math};
use super::page::Page;
use crate::input::from_sketch::{Field, Sketch, Stroke};
use crate::input::model::format::{Count, Expression, Operator, ValueKind};
use crate::input::model::limits::rule::names;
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
}

/// The first proposal that reads every sample, line by line.
pub fn find(page: &Page) -> Option<Proposal> {
    let mut pictured = block::proposals(page).into_iter();
    pictured
        .find(|it| fits(&it.sketch, page))
        .or_else(|| prose::find(page))
}

pub fn fits(sketch: &Sketch, page: &Page) -> bool {
    let counts = counts(&sketch.0);
    let format = sketch.format(|name| (!counts.contains(&name)).then_some(ValueKind::Text));
    let reads = |input: &str| text::parse_by_lines(&format, input).is_ok();
    page.samples.iter().all(|sample| reads(&sample.input)) && super::rename::is_sound(sketch)
}

/// The names that lengths and loops depend on.
pub fn counts(strokes: &[Stroke]) -> Vec<&str> {
    fn of_fields(fields: &[Field]) -> Vec<&str> {
        let lengths = fields.iter().flat_map(|field| &field.length);
        lengths.flat_map(names).collect()
    }
    let each = strokes.iter().flat_map(|stroke| match stroke {
        Stroke::Line(fields) => of_fields(fields),
        Stroke::Either(arms) => arms.iter().flat_map(|arm| of_fields(&arm.1)).collect(),
        Stroke::Repeat(Count::Times(times), body) => [names(times), counts(body)].concat(),
        Stroke::Repeat(_, body) => counts(body),
    });
    each.collect()
}

/// How many subscripts there are from `first` to `last`.
fn span(first: &str, last: &str, known: &[&str]) -> Option<Expression> {
    let skipped = math::term(first, known)?.join(Operator::Subtract, Math::Number(1));
    let count = match (math::term(last, known)?, skipped) {
        (Math::Binary(rest, Operator::Subtract, less), Math::Number(-1))
            if *less == Math::Number(1) =>
        {
            *rest
        }
        (last, Math::Number(more @ ..0)) => last.join(Operator::Add, Math::Number(-more)),
        (last, skipped) => last.join(Operator::Subtract, skipped),
    };
    resolved(&count, known)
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
