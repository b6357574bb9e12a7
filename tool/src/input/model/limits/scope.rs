//! The values read so far that a limit may name.

use super::rule::{Array, Rule, RuleNode, Structure};
use crate::input::model::format::Expression;
use crate::input::model::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Scope<'a> {
    /// Only a number or a word is kept, or an array that a traversal may name.
    values: Vec<(&'a str, Value)>,
}

impl<'a> Scope<'a> {
    pub fn bind(&mut self, name: &'a str, number: i128) {
        self.values.push((name, Value::Integer(number)));
    }

    pub fn push(&mut self, name: &'a str, value: Value) {
        self.values.push((name, value));
    }

    /// Keeps a variable that is no number, if something later may ask for it.
    pub fn keep(&mut self, name: &'a str, rule: &Rule, value: &Value) {
        let wanted = match rule {
            Rule::Char(_) | Rule::Text(_) | Rule::Word(_) => true,
            Rule::Array(array) => is_labels(array),
            _ => false,
        };
        if wanted {
            self.values.push((name, value.clone()));
        }
    }

    /// A point to [`Self::forget`] back to.
    pub fn mark(&self) -> usize {
        self.values.len()
    }

    pub fn forget(&mut self, mark: usize) {
        self.values.truncate(mark);
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        let found = self.values.iter().rfind(|entry| entry.0 == name);
        found.map(|entry| &entry.1)
    }

    pub fn number(&self, name: &str) -> Option<i128> {
        match self.value(name)? {
            Value::Integer(number) => Some(*number),
            _ => None,
        }
    }

    pub fn evaluate(&self, expression: &Expression) -> Option<i128> {
        expression.evaluate(&|name| self.number(name))
    }

    /// The arm that the variable `on` chooses. If it chooses none, nothing is read.
    pub fn arm<'n>(&self, on: &str, arms: &'n [(Vec<String>, Vec<RuleNode>)]) -> &'n [RuleNode] {
        let spelled = match self.value(on) {
            Some(Value::Integer(number)) => number.to_string(),
            Some(Value::Text(text)) => text.clone(),
            _ => String::new(),
        };
        arms.iter()
            .find(|arm| arm.0.is_empty() || arm.0.contains(&spelled))
            .map_or(&[], |arm| &arm.1)
    }

    /// Such as ` when n = 3`, or nothing if there are no names.
    pub fn when(&self, mut names: Vec<&str>) -> String {
        names.sort_unstable();
        names.dedup();
        let known = names
            .iter()
            .filter_map(|name| Some(format!("{name} = {}", self.number(name)?)));
        match known.collect::<Vec<_>>().join(", ") {
            known if known.is_empty() => known,
            known => format!(" when {known}"),
        }
    }
}

/// Whether an array holds distinct numbers or characters, as the traversal of a tree does.
pub(super) fn is_labels(array: &Array) -> bool {
    array.scalar().is_some()
        && matches!(array.structure, Structure::Sequence(sequence) if sequence.distinct)
}
