//! The `format` of `problem.toml`, whose syntax is in docs/input.md: an input, line by line.

mod lower;
mod parse;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::input::model::format::{Count, Expression};
use crate::input::model::limits::rule::names;

/// A `format` as it is written. Its names have no kinds yet; [`Self::format`] gives them those.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch(pub Vec<Stroke>);

/// One line of a sketch, or a loop of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    /// `k a[k]`
    Line(Vec<Field>),
    /// `either 1 l r | 2 x`: each arm's first token, and what follows it.
    Either(Vec<(String, Vec<Field>)>),
    /// `repeat m: u v`. The count is never [`Count::ToZero`].
    Repeat(Count, Vec<Stroke>),
}

/// One value, or with a length that many.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub length: Option<Expression>,
}

impl Sketch {
    /// Every name, once for each place that it stands in.
    pub fn names(&self) -> Vec<&str> {
        let fields = self.0.iter().flat_map(|stroke| stroke.parts().0);
        fields.map(|field| field.name.as_str()).collect()
    }

    /// The names that lengths and loops depend on.
    pub fn counts(&self) -> Vec<&str> {
        self.0
            .iter()
            .flat_map(|stroke| stroke.parts().1)
            .flat_map(names)
            .collect()
    }
}

/// Parses back to the same sketch.
impl fmt::Display for Sketch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|stroke| stroke.write(out, 0))
    }
}

impl Stroke {
    /// Its fields and its counts, at any depth.
    fn parts(&self) -> (Vec<&Field>, Vec<&Expression>) {
        let fields: Vec<&Field> = match self {
            Self::Line(fields) => fields.iter().collect(),
            Self::Either(arms) => arms.iter().flat_map(|arm| &arm.1).collect(),
            Self::Repeat(count, body) => {
                let (fields, mut counts): (Vec<_>, Vec<_>) = body.iter().map(Self::parts).unzip();
                if let Count::Times(times) = count {
                    counts.push(vec![times]);
                }
                return (fields.concat(), counts.concat());
            }
        };
        let counts = fields.iter().flat_map(|field| &field.length).collect();
        (fields, counts)
    }

    /// Writes it from the present column on; the lines of a block are indented past `depth`.
    fn write(&self, out: &mut fmt::Formatter, depth: usize) -> fmt::Result {
        let spelled = |first: Option<&String>, fields: &[Field]| {
            let fields = fields.iter().map(|Field { name, length }| match length {
                Some(length) => format!("{name}[{length}]"),
                None => name.clone(),
            });
            Vec::from_iter(first.cloned().into_iter().chain(fields)).join(" ")
        };
        let (count, body) = match self {
            Self::Line(fields) => return writeln!(out, "{}", spelled(None, fields)),
            Self::Either(arms) => {
                let arms = arms.iter().map(|(first, rest)| spelled(Some(first), rest));
                return writeln!(out, "either {}", Vec::from_iter(arms).join(" | "));
            }
            Self::Repeat(count, body) => (count, body),
        };
        match count {
            Count::Times(times) => write!(out, "repeat {times}:")?,
            Count::ToEnd => write!(out, "repeat:")?,
            Count::ToZero => write!(out, "repeat until 0:")?,
            Count::Until(closing) => write!(out, "repeat until {}:", closing.join(" "))?,
        }
        if let [only @ (Self::Line(_) | Self::Either(_))] = &body[..] {
            write!(out, " ")?;
            return only.write(out, depth);
        }
        writeln!(out)?;
        body.iter().try_for_each(|stroke| {
            write!(out, "{}", "  ".repeat(depth + 1))?;
            stroke.write(out, depth + 1)
        })
    }
}
