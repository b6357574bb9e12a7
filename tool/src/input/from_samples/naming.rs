//! Gives a guessed sketch the names that a statement might use.

use std::collections::HashMap;

use super::kinds::{counts, kinds};
use crate::input::from_sketch::{Field, Sketch, Stroke};
use crate::input::model::format::{Count, Expression, ValueKind};

pub fn named(mut sketch: Sketch, samples: &[&str]) -> Sketch {
    let mut naming = Naming {
        kinds: kinds(&sketch, samples),
        counts: counts(&sketch.0),
        given: HashMap::new(),
    };
    if let [Stroke::Line(first), Stroke::Repeat(Count::Times(_), body)] = &sketch.0[..]
        && let [only] = &first[..]
        && body.len() > 1
    {
        naming.given.insert(only.name.clone(), "t".to_owned());
    }
    naming.strokes(&mut sketch.0, false);
    sketch
}

struct Naming {
    kinds: HashMap<String, ValueKind>,
    counts: Vec<String>,
    /// The new name of each old one.
    given: HashMap<String, String>,
}

impl Naming {
    fn strokes(&mut self, strokes: &mut [Stroke], are_rows: bool) {
        for stroke in strokes {
            match stroke {
                Stroke::Line(fields) => self.fields(fields, are_rows),
                Stroke::Either(arms) => {
                    (arms.iter_mut()).for_each(|arm| self.fields(&mut arm.1, false));
                }
                Stroke::Repeat(count, body) => {
                    if let Count::Times(times) = count {
                        self.expression(times);
                    }
                    let are_rows = body.len() == 1;
                    self.strokes(body, are_rows);
                }
            }
        }
    }

    fn fields(&mut self, fields: &mut [Field], is_row: bool) {
        let is_alone = fields.len() == 1;
        let has_count = fields.iter().any(|it| self.counts.contains(&it.name));
        for Field { name, length } in fields {
            let letters = match self.kinds.get(name) {
                Some(ValueKind::Text | ValueKind::Char) => "s",
                _ if length.is_some() || is_row && is_alone => "abcdef",
                _ if has_count && is_row => "kmq",
                _ if has_count => "nmkq",
                _ => "xyzuvw",
            };
            let numbered = (2..).map(|number| format!("{}{number}", &letters[..1]));
            let mut choices = letters.chars().map(String::from).chain(numbered);
            let free = choices.find(|new| self.given.values().all(|it| it != new));
            let new = self.given.entry(name.clone());
            name.clone_from(new.or_insert(free.expect("numbers do not run out")));
            length.iter_mut().for_each(|it| self.expression(it));
        }
    }

    fn expression(&self, expression: &mut Expression) {
        match expression {
            Expression::Number(_) => {}
            Expression::Variable(name) => *name = self.given[name].clone(),
            Expression::Binary(left, _, right) => {
                self.expression(left);
                self.expression(right);
            }
        }
    }
}
