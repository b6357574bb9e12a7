//! Lays an input out in lines, as a judge would.

use std::fmt::{Display, Write};

use super::{chosen, last_round};
use crate::input::model::format::{Count, Format, FormatItem, ValueKind};
use crate::input::model::limits::list;
use crate::input::model::value::{Input, Value};

/// The text of `input`, which must have the form of `format`.
pub fn write(format: &Format, input: &Input) -> String {
    let mut writer = Writer::default();
    writer.items(&format.items, input, false);
    writer.end_line();
    writer.text
}

#[derive(Default)]
struct Writer<'a> {
    text: String,
    /// Whether the last line has a token and no end yet.
    open: bool,
    scope: Vec<(&'a str, &'a Value)>,
}

impl<'a> Writer<'a> {
    /// In a `query`, strings and arrays share the line of its type.
    fn items(&mut self, items: &'a [FormatItem], values: &'a [Value], query: bool) {
        let outer = self.scope.len();
        let query = query || items.iter().any(is_query);
        for (item, value) in items.iter().zip(values) {
            match item {
                FormatItem::Variable(variable) => {
                    self.variable(&variable.kind, value, query);
                    self.scope.push((&variable.name, value));
                }
                FormatItem::Repeat { count, body } => self.repeat(count, body, list(value)),
                FormatItem::Choice { on, arms } => {
                    let subject = self.scope.iter().rfind(|(name, _)| name == on);
                    if let Some(arm) = subject.and_then(|(_, subject)| chosen(arms, subject)) {
                        self.items(&arm.body, list(value), query);
                    }
                }
            }
        }
        self.scope.truncate(outer);
    }

    fn repeat(&mut self, count: &Count, body: &'a [FormatItem], rounds: &'a [Value]) {
        self.end_line();
        for round in rounds {
            self.items(body, list(round), false);
            self.end_line();
        }
        if *count == Count::ToZero {
            last_round(body).for_each(|variable| self.zeros(&variable.kind));
            self.end_line();
        }
    }

    fn zeros(&mut self, kind: &ValueKind) {
        match kind {
            ValueKind::Tuple(fields) => fields.iter().for_each(|field| self.zeros(field)),
            ValueKind::Array {
                length: Some(length),
                element,
            } => (0..length.evaluate(&|_| Some(0)).unwrap_or(0)).for_each(|_| self.zeros(element)),
            _ => self.token(0),
        }
    }

    fn variable(&mut self, kind: &ValueKind, value: &Value, query: bool) {
        match kind {
            ValueKind::Text if !query => {
                self.end_line();
                self.value(kind, value);
                self.end_line();
            }
            ValueKind::Array { length, element } if !query && is_small(element) => {
                if length.is_none() {
                    self.token(list(value).len());
                }
                self.end_line();
                list(value).iter().for_each(|one| self.value(element, one));
                // An empty array still has its line.
                self.open = true;
                self.end_line();
            }
            _ => self.value(kind, value),
        }
    }

    fn value(&mut self, kind: &ValueKind, value: &Value) {
        match (kind, value) {
            (_, Value::Integer(number)) => self.token(number),
            (_, Value::Float(number)) => self.token(number),
            (_, Value::Text(text)) => self.token(text),
            (ValueKind::Tuple(fields), Value::List(values)) => {
                for (field, value) in fields.iter().zip(values) {
                    self.value(field, value);
                }
            }
            (ValueKind::Array { length, element }, Value::List(values)) => {
                if length.is_none() {
                    self.token(values.len());
                }
                let in_lines = !is_small(element);
                for value in values {
                    if in_lines {
                        self.end_line();
                    }
                    self.value(element, value);
                }
                if in_lines {
                    self.end_line();
                }
            }
            (_, Value::List(_)) => unreachable!("a list stands for a single value"),
        }
    }

    fn token(&mut self, token: impl Display) {
        if std::mem::replace(&mut self.open, true) {
            self.text.push(' ');
        }
        write!(self.text, "{token}").expect("a string takes any text");
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.open) {
            self.text.push('\n');
        }
    }
}

/// Whether an array of these goes on one line.
fn is_small(kind: &ValueKind) -> bool {
    matches!(
        kind,
        ValueKind::Integer(_) | ValueKind::Float | ValueKind::Char
    )
}

fn is_query(item: &FormatItem) -> bool {
    matches!(item, FormatItem::Choice { arms, .. } if arms.iter().any(|arm| !arm.values.is_empty()))
}
