//! Makes the labels that `runtime/calls.rs` wrote readable.

use std::cmp::Reverse;

use super::END;
use crate::trace::journal::Journal;
use crate::trace::model::{Node, Repeat};

const REPEATS: usize = 10;

pub struct Labels<'a> {
    functions: &'a [String],
    /// Of each function.
    parameters: Vec<Vec<Parameter<'a>>>,
    /// The calls and the label of the most repeated arguments.
    repeats: Vec<(u64, &'a str)>,
}

#[derive(Clone)]
struct Parameter<'a> {
    name: &'a str,
    /// Its text in the first call.
    first: &'a str,
    is_shown: bool,
}

/// The number of the call that has this label.
pub fn number(label: &str) -> u64 {
    let number = label.split(END).nth(1).and_then(|it| it.parse().ok());
    number.unwrap_or(0)
}

/// The index of the function.
pub fn function(label: &str) -> usize {
    let index = label.split(END).next().and_then(|it| it.parse().ok());
    index.unwrap_or(0)
}

fn texts(label: &str) -> impl Iterator<Item = &str> {
    label.split(END).skip(2)
}

impl<'a> Labels<'a> {
    /// An argument is left out if `tree` and the repeats would show it alike.
    pub fn new(functions: &'a [String], journal: &'a Journal, tree: &[Node]) -> Self {
        let mut parameters = vec![Vec::new(); functions.len()];
        for record in journal.tagged("argument") {
            let (name, first) = record.text.split_once(END).unwrap_or_default();
            let parameter = Parameter {
                name,
                first,
                is_shown: false,
            };
            parameters[record.first::<1>()[0] as usize].push(parameter);
        }
        let mut repeats: Vec<(u64, &str)> = (journal.tagged("repeat"))
            .map(|record| (record.first::<1>()[0], record.text))
            .collect();
        repeats.sort_by_key(|&(calls, _)| Reverse(calls));
        repeats.truncate(REPEATS);

        let drawn = tree.iter().map(|node| node.label.as_str());
        for label in drawn.chain(repeats.iter().map(|&(_, label)| label)) {
            for (parameter, text) in parameters[function(label)].iter_mut().zip(texts(label)) {
                parameter.is_shown |= !text.is_empty();
            }
        }
        for list in &mut parameters {
            if !list.iter().any(|parameter| parameter.is_shown) {
                list.iter_mut()
                    .for_each(|parameter| parameter.is_shown = true);
            }
        }
        Self {
            functions,
            parameters,
            repeats,
        }
    }

    /// `place(row=2)`
    pub fn call(&self, label: &str) -> String {
        format!(
            "{}({})",
            self.functions[function(label)],
            self.arguments(label)
        )
    }

    fn arguments(&self, label: &str) -> String {
        let parameters = &self.parameters[function(label)];
        let shown = texts(label).zip(parameters).filter(|(_, it)| it.is_shown);
        let shown = shown.map(|(text, parameter)| {
            let text = if text.is_empty() {
                parameter.first
            } else {
                text
            };
            match parameters.len() {
                1 => text.to_owned(),
                _ => format!("{}={text}", parameter.name),
            }
        });
        shown.collect::<Vec<_>>().join(", ")
    }

    pub fn repeats(&self) -> Vec<Repeat> {
        let repeat = |&(calls, label): &(u64, &str)| Repeat {
            function: Some(self.functions[function(label)].clone()),
            arguments: self.arguments(label),
            calls,
        };
        self.repeats.iter().map(repeat).collect()
    }

    /// `n=8`, with the function's name if there are several.
    pub fn left_out(&self) -> Vec<String> {
        let mut left_out = Vec::new();
        for (function, list) in self.functions.iter().zip(&self.parameters) {
            for Parameter { name, first, .. } in list.iter().filter(|it| !it.is_shown) {
                left_out.push(match self.functions.len() {
                    1 => format!("{name}={first}"),
                    _ => format!("{name}={first} in {function}"),
                });
            }
        }
        left_out
    }
}
