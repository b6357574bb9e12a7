//! A format's variables as a scaffold spells them, and the control flow that depends on them.

use std::collections::HashMap;

use crate::base::syntax::is_keyword;
use crate::input::model::format::{Arm, Count, Expression, FormatItem, Operator, ValueKind};
use crate::input::model::limits::rule::names;
use crate::input::to_rust::indented;

/// The names that a scaffold has a use for.
const TAKEN: [&str; 7] = [
    "answer", "input", "line", "output", "random", "solution", "_",
];

#[derive(Default)]
pub struct Variables<'a> {
    /// Those that a length or a loop depends on.
    counts: Vec<&'a str>,
    /// Those that are negative in the line that closes a loop.
    pub closers: Vec<&'a str>,
    /// Those that choose an arm, with the values that the arms list.
    pub selectors: HashMap<&'a str, Vec<&'a str>>,
    /// The type of each single value that is declared so far.
    pub types: HashMap<String, &'static str>,
}

impl<'a> Variables<'a> {
    pub fn of(items: &'a [FormatItem]) -> Self {
        let mut variables = Self::default();
        variables.survey(items);
        variables
    }

    fn survey(&mut self, items: &'a [FormatItem]) {
        for item in items {
            match item {
                FormatItem::Variable(variable) => self.survey_kind(&variable.kind),
                FormatItem::Repeat { count, body } => {
                    match count {
                        Count::Times(times) => self.counts.extend(names(times)),
                        Count::Until(closing) if closing.iter().any(|it| it.starts_with('-')) => {
                            self.closers.extend(leading(body));
                        }
                        _ => {}
                    }
                    self.survey(body);
                }
                FormatItem::Choice { on, arms } => {
                    let values = arms.iter().flat_map(|arm| &arm.values).map(String::as_str);
                    self.selectors.entry(on).or_default().extend(values);
                    arms.iter().for_each(|arm| self.survey(&arm.body));
                }
            }
        }
    }

    fn survey_kind(&mut self, kind: &'a ValueKind) {
        match kind {
            ValueKind::Tuple(fields) => fields.iter().for_each(|it| self.survey_kind(it)),
            ValueKind::Array { length, element } => {
                self.counts.extend(length.iter().flat_map(names));
                self.survey_kind(element);
            }
            _ => {}
        }
    }

    pub fn is_count(&self, name: &str) -> bool {
        self.counts.contains(&name)
    }

    /// `expression` as Rust of the type `usize` or `i64`. A number that does not fit is cut to size.
    pub fn number(&self, expression: &Expression, wanted: &str) -> String {
        if let Some(number) = expression.evaluate(&|_| None) {
            let least = if wanted == "usize" { 0 } else { i64::MIN };
            return number.clamp(least.into(), i64::MAX.into()).to_string();
        }
        let (left, operator, right) = match expression {
            Expression::Binary(left, operator, right) => (left, operator, right),
            Expression::Variable(name) if self.types.get(name) != Some(&wanted) => {
                return format!("{} as {wanted}", spelled(name));
            }
            other => return spelled(&other.to_string()),
        };
        let [whole_left, whole_right] = [left, right].map(|it| self.number(it, wanted));
        let [left, right] = [&whole_left, &whole_right].map(|it| match it.contains(' ') {
            true => format!("({it})"),
            false => it.clone(),
        });
        match operator {
            Operator::Add => format!("{left} + {right}"),
            Operator::Subtract => format!("{left} - {right}"),
            Operator::Multiply => format!("{left} * {right}"),
            Operator::Divide => format!("{left} / {right}"),
            Operator::Remainder => format!("{left} % {right}"),
            Operator::Power => format!("{wanted}::pow({whole_left}, {right} as u32)"),
            Operator::Min => format!("{wanted}::min({whole_left}, {whole_right})"),
            Operator::Max => format!("{wanted}::max({whole_left}, {whole_right})"),
        }
    }

    /// Whether the variable is an integer that can be compared with each of `values` as they stand.
    fn takes_literals<'v>(&self, name: &str, mut values: impl Iterator<Item = &'v String>) -> bool {
        let is_integer = (self.types.get(name)).is_some_and(|it| it.starts_with(['i', 'u']));
        is_integer && values.all(|it| it.parse::<i8>().is_ok_and(|it| it >= 0))
    }

    /// The condition that a variable has the value that the input spells so.
    pub fn test(&self, name: &str, value: &String) -> String {
        let spelled = spelled(name);
        match self.types.get(name) {
            _ if self.takes_literals(name, [value].into_iter()) => format!("{spelled} == {value}"),
            Some(&"f64") => format!("{spelled} == {:?}", value.parse().unwrap_or(0.0)),
            _ => format!("{spelled}.to_string() == {value:?}"),
        }
    }

    /// A `match` on the variable `on`, with the code of each arm.
    pub fn choice(&self, on: &str, arms: &[Arm], bodies: Vec<String>) -> String {
        let is_plain = self.takes_literals(on, arms.iter().flat_map(|arm| &arm.values));
        let mut cases = String::new();
        for (arm, body) in arms.iter().zip(bodies) {
            let patterns = arm.values.iter().map(|value| match is_plain {
                true => value.clone(),
                false => format!("{value:?}"),
            });
            cases += &match Vec::from_iter(patterns).join(" | ") {
                _ if arms.len() == 1 && arm.values.is_empty() => return body,
                any if any.is_empty() => block("_ =>", &body),
                pattern => block(&format!("{pattern} =>"), &body),
            };
        }
        if arms.iter().all(|arm| !arm.values.is_empty()) {
            cases += "_ => {}\n";
        }
        let text = if is_plain || self.types.get(on) == Some(&"&str") {
            ""
        } else {
            ".to_string().as_str()"
        };
        block(&format!("match {}{text}", spelled(on)), &cases)
    }
}

/// A variable's name in a scaffold.
pub fn spelled(name: &str) -> String {
    match is_keyword(name) || TAKEN.contains(&name) {
        true => format!("{name}_"),
        false => name.to_owned(),
    }
}

pub fn block(head: &str, body: &str) -> String {
    match body {
        "" => format!("{head} {{}}\n"),
        _ => format!("{head} {{\n{}}}\n", indented(body)),
    }
}

pub fn is_single(kind: &ValueKind) -> bool {
    !matches!(kind, ValueKind::Tuple(_) | ValueKind::Array { .. })
}

/// The names of the single values that `items` begin with.
pub fn leading(items: &[FormatItem]) -> Vec<&str> {
    let names = items.iter().map_while(|item| match item {
        FormatItem::Variable(it) if is_single(&it.kind) => Some(it.name.as_str()),
        _ => None,
    });
    names.collect()
}
