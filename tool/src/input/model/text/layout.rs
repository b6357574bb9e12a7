//! Where an input's lines break.
//!
//! Between any two tokens lies a gap of the format: before an item, before a field of a tuple, after
//! an array's length, or between two elements or rounds. A layout says what stands in each.

use std::fmt::Display;

use super::{chosen, last_round};
use crate::input::model::format::{Count, FormatItem, ValueKind};
use crate::input::model::limits::list;
use crate::input::model::value::Value;

/// The line breaks of a format.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// For each gap, how many line ends stand there. None means a space.
    pub(super) breaks: Vec<u8>,
    items: Vec<Gaps>,
}

/// The gaps of an item, an arm, or a part of a value, by their places in `breaks`.
#[derive(Clone, Debug, Default, PartialEq)]
struct Gaps {
    /// What comes first in a round, an element or a tuple has none of its own.
    before: Option<usize>,
    after_length: Option<usize>,
    between: Option<usize>,
    /// How many digits a float has after its point, if that is fixed.
    decimals: Option<usize>,
    /// A loop's body, a choice's arms, an arm's items, a tuple's fields, or an array's element.
    parts: Vec<Gaps>,
}

/// How lines break around and within an item, an arm, or a part of a value.
pub struct Spacing<'a> {
    breaks: &'a [u8],
    gaps: &'a Gaps,
}

impl<'a> Spacing<'a> {
    fn all(breaks: &'a [u8], gaps: &'a [Gaps]) -> Vec<Self> {
        gaps.iter().map(|gaps| Self { breaks, gaps }).collect()
    }

    pub fn starts_line(&self) -> bool {
        self.gaps.before.is_some_and(|gap| self.breaks[gap] > 0)
    }

    /// Whether its elements stand one to a line.
    pub fn is_down(&self) -> bool {
        self.gaps.between.is_some_and(|gap| self.breaks[gap] > 0)
    }

    /// Of a loop's body, a choice's arms, an arm's items, a tuple's fields, or an array's element.
    pub fn parts(&self) -> Vec<Self> {
        Self::all(self.breaks, &self.gaps.parts)
    }
}

/// What a `format` says of a variable's place.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub starts_line: bool,
    /// Whether its elements stand one to a line.
    pub is_down: bool,
}

/// What is told of an input, from its start to its end.
pub(super) trait Sink {
    fn gap(&mut self, gap: usize);
    fn token(&mut self, token: impl Display);
    /// An array has no elements; `between` is the gap that would part them.
    fn empty(&mut self, between: usize);
}

impl Layout {
    /// As most judges would lay these items out.
    pub fn usual(items: &[FormatItem]) -> Self {
        Self::stated(items, &[])
    }

    /// With a placing for each variable, in the order that they are declared.
    pub fn stated(items: &[FormatItem], placings: &[Placing]) -> Self {
        let mut builder = Builder {
            breaks: Vec::new(),
            placings: placings.iter(),
        };
        let items = builder.items(items, None, false);
        let breaks = builder.breaks;
        Self { breaks, items }
    }

    /// Of each item.
    pub fn spacing(&self) -> Vec<Spacing<'_>> {
        Spacing::all(&self.breaks, &self.items)
    }

    /// Takes the decimals of each float, in the order that they are declared.
    pub fn set_decimals(&mut self, items: &[FormatItem], decimals: &[Option<usize>]) {
        let mut floats = Vec::new();
        floats_of_items(items, &mut self.items, &mut floats);
        for (float, &decimals) in floats.into_iter().zip(decimals) {
            float.decimals = decimals;
        }
    }

    /// Tells `sink` of each gap and token of `values`, which must have the form of `items`.
    pub(super) fn walk(&self, items: &[FormatItem], values: &[Value], sink: &mut impl Sink) {
        let scope = Vec::new();
        Walk { sink, scope }.items(items, &self.items, values);
    }
}

fn floats_of_items<'a>(items: &[FormatItem], gaps: &'a mut [Gaps], floats: &mut Vec<&'a mut Gaps>) {
    for (item, gaps) in items.iter().zip(gaps) {
        match item {
            FormatItem::Variable(variable) => floats_of(&variable.kind, gaps, floats),
            FormatItem::Repeat { body, .. } => floats_of_items(body, &mut gaps.parts, floats),
            FormatItem::Choice { arms, .. } => {
                for (arm, gaps) in arms.iter().zip(&mut gaps.parts) {
                    floats_of_items(&arm.body, &mut gaps.parts, floats);
                }
            }
        }
    }
}

fn floats_of<'a>(kind: &ValueKind, gaps: &'a mut Gaps, floats: &mut Vec<&'a mut Gaps>) {
    match kind {
        ValueKind::Float => floats.push(gaps),
        ValueKind::Array { element, .. } => floats_of(element, &mut gaps.parts[0], floats),
        ValueKind::Tuple(fields) => {
            for (field, gaps) in fields.iter().zip(&mut gaps.parts) {
                floats_of(field, gaps, floats);
            }
        }
        _ => {}
    }
}

struct Builder<'a> {
    breaks: Vec<u8>,
    placings: std::slice::Iter<'a, Placing>,
}

impl Builder<'_> {
    fn gap(&mut self, breaks: bool) -> Option<usize> {
        self.breaks.push(breaks.into());
        Some(self.breaks.len() - 1)
    }

    /// `closed` says whether what came before ends its line, if anything did. In a `query`, strings
    /// and arrays share the line of its type.
    fn items(&mut self, items: &[FormatItem], mut closed: Option<bool>, query: bool) -> Vec<Gaps> {
        let query = query || items.iter().any(is_query);
        let mut all = Vec::new();
        for item in items {
            all.push(match item {
                FormatItem::Variable(variable) => self.variable(&variable.kind, closed, query),
                FormatItem::Repeat { body, .. } => Gaps {
                    before: closed.and_then(|_| self.gap(true)),
                    after_length: None,
                    decimals: None,
                    between: self.gap(true),
                    parts: self.items(body, None, false),
                },
                FormatItem::Choice { arms, .. } => {
                    let arms = arms.iter().map(|arm| Gaps {
                        parts: self.items(&arm.body, closed, query),
                        ..Gaps::default()
                    });
                    Gaps {
                        parts: arms.collect(),
                        ..Gaps::default()
                    }
                }
            });
            closed = Some(ends_line(item, query));
        }
        all
    }

    fn variable(&mut self, kind: &ValueKind, closed: Option<bool>, query: bool) -> Gaps {
        let has_lines = has_lines(kind, query);
        let is_prefixed = matches!(kind, ValueKind::Array { length: None, .. });
        let placing = self.placings.next().copied();
        let mut gaps = self.value(kind, has_lines);
        let starts_line = match placing {
            Some(placing) => placing.starts_line,
            None => closed == Some(true) || has_lines && !is_prefixed,
        };
        if let (Some(placing), Some(between)) = (placing, gaps.between) {
            // The gaps of its elements come next, and lie within a line.
            self.breaks[between..].fill(0);
            self.breaks[between] = placing.is_down.into();
        }
        gaps.before = closed.and_then(|_| self.gap(starts_line));
        gaps
    }

    fn value(&mut self, kind: &ValueKind, has_lines: bool) -> Gaps {
        let mut gaps = Gaps::default();
        match kind {
            ValueKind::Tuple(fields) => {
                for (index, field) in fields.iter().enumerate() {
                    let is_down = is_down(field);
                    let mut part = self.value(field, is_down);
                    if index > 0 {
                        let is_first = is_down && part.after_length.is_none();
                        part.before = self.gap(is_first || self::is_down(&fields[index - 1]));
                    }
                    gaps.parts.push(part);
                }
            }
            ValueKind::Array { length, element } => {
                if length.is_none() {
                    gaps.after_length = self.gap(has_lines);
                }
                gaps.between = self.gap(is_down(kind));
                gaps.parts.push(self.value(element, is_down(element)));
            }
            _ => {}
        }
        gaps
    }
}

/// Whether an array of these usually goes on one line.
fn is_small(kind: &ValueKind) -> bool {
    matches!(
        kind,
        ValueKind::Integer(_) | ValueKind::Float | ValueKind::Char
    )
}

fn is_down(kind: &ValueKind) -> bool {
    matches!(kind, ValueKind::Array { element, .. } if !is_small(element))
}

/// Whether a variable usually has lines of its own.
fn has_lines(kind: &ValueKind, query: bool) -> bool {
    is_down(kind) || !query && matches!(kind, ValueKind::Text | ValueKind::Array { .. })
}

fn ends_line(item: &FormatItem, query: bool) -> bool {
    match item {
        FormatItem::Variable(variable) => has_lines(&variable.kind, query),
        FormatItem::Repeat { .. } => true,
        FormatItem::Choice { arms, .. } => {
            (arms.iter().filter_map(|arm| arm.body.last())).any(|last| ends_line(last, query))
        }
    }
}

fn is_query(item: &FormatItem) -> bool {
    matches!(item, FormatItem::Choice { arms, .. } if arms.iter().any(|arm| !arm.values.is_empty()))
}

struct Walk<'a, S> {
    sink: &'a mut S,
    scope: Vec<(&'a str, &'a Value)>,
}

impl<'a, S: Sink> Walk<'a, S> {
    fn gap(&mut self, gap: Option<usize>) {
        if let Some(gap) = gap {
            self.sink.gap(gap);
        }
    }

    fn items(&mut self, items: &'a [FormatItem], gaps: &[Gaps], values: &'a [Value]) {
        let outer = self.scope.len();
        for ((item, gaps), value) in items.iter().zip(gaps).zip(values) {
            match item {
                FormatItem::Variable(variable) => {
                    self.value(&variable.kind, gaps, value);
                    self.scope.push((&variable.name, value));
                }
                FormatItem::Repeat { count, body } => self.repeat(count, body, gaps, list(value)),
                FormatItem::Choice { on, arms } => {
                    let subject = self.scope.iter().rfind(|(name, _)| name == on);
                    let arm = subject.and_then(|(_, subject)| chosen(arms, subject));
                    if let Some(at) =
                        arm.and_then(|arm| arms.iter().position(|it| std::ptr::eq(it, arm)))
                    {
                        self.items(&arms[at].body, &gaps.parts[at].parts, list(value));
                    }
                }
            }
        }
        self.scope.truncate(outer);
    }

    fn repeat(&mut self, count: &Count, body: &'a [FormatItem], gaps: &Gaps, rounds: &'a [Value]) {
        self.gap(gaps.before);
        for (index, round) in rounds.iter().enumerate() {
            self.gap(gaps.between.filter(|_| index > 0));
            self.items(body, &gaps.parts, list(round));
        }
        if matches!(count, Count::ToZero | Count::Until(_)) {
            self.gap(gaps.between.filter(|_| !rounds.is_empty()));
        }
        match count {
            Count::ToZero => last_round(body).for_each(|variable| self.zeros(&variable.kind)),
            Count::Until(closing) => closing.iter().for_each(|token| self.sink.token(token)),
            Count::Times(_) | Count::ToEnd => {}
        }
    }

    fn zeros(&mut self, kind: &ValueKind) {
        match kind {
            ValueKind::Tuple(fields) => fields.iter().for_each(|field| self.zeros(field)),
            ValueKind::Array {
                length: Some(length),
                element,
            } => (0..length.evaluate(&|_| Some(0)).unwrap_or(0)).for_each(|_| self.zeros(element)),
            _ => self.sink.token(0),
        }
    }

    fn value(&mut self, kind: &ValueKind, gaps: &Gaps, value: &Value) {
        self.gap(gaps.before);
        match (kind, value) {
            (_, Value::Integer(number)) => self.sink.token(number),
            (_, Value::Float(number)) => match gaps.decimals {
                Some(digits) => self.sink.token(format_args!("{number:.digits$}")),
                None => self.sink.token(number),
            },
            (_, Value::Text(text)) => self.sink.token(text),
            (ValueKind::Tuple(fields), Value::List(values)) => {
                for ((field, gaps), value) in fields.iter().zip(&gaps.parts).zip(values) {
                    self.value(field, gaps, value);
                }
            }
            (ValueKind::Array { element, .. }, Value::List(values)) => {
                let between = gaps.between.expect("an array has this gap");
                if let Some(after_length) = gaps.after_length {
                    self.sink.token(values.len());
                    self.sink.gap(after_length);
                }
                let Some((first, rest)) = values.split_first() else {
                    return self.sink.empty(between);
                };
                self.value(element, &gaps.parts[0], first);
                for value in rest {
                    self.sink.gap(between);
                    self.value(element, &gaps.parts[0], value);
                }
            }
            (_, Value::List(_)) => unreachable!("a list stands for a single value"),
        }
    }
}
