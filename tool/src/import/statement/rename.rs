//! From a statement's spellings to names that a `format` and Rust both take.

use std::collections::HashMap;

use crate::base::syntax::is_keyword;
use crate::input::from_sketch::{Field, Sketch, Stroke};
use crate::input::model::format::{Count, Expression};

/// The words of a `format` and of its limits.
const RESERVED: [&str; 6] = ["repeat", "either", "until", "rounds", "step", "except"];

/// The name that each spelling has got.
#[derive(Default)]
pub struct Names(HashMap<String, String>);

impl Names {
    /// `N` becomes `n`, and `x_1` becomes `x1`. Of two that would be alike, the later gets a number.
    fn of(&mut self, spelling: &str) -> String {
        if let Some(name) = self.0.get(spelling) {
            return name.clone();
        }
        let mut stem = spelling.to_lowercase().replace('\'', "2");
        stem.retain(|c| c.is_ascii_alphanumeric());
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem.insert(0, 'x');
        }
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let is_free = |name: &String| {
            !RESERVED.contains(&&**name)
                && !is_keyword(name)
                && !self.0.values().any(|it| it == name)
        };
        let name = [stem.clone()].into_iter().chain(numbered).find(is_free);
        let name = name.expect("some number is free");
        self.0.insert(spelling.to_owned(), name.clone());
        name
    }

    /// The name of a spelling that the sketch has.
    pub fn get(&self, spelling: &str) -> String {
        self.0.get(spelling).cloned().unwrap_or_default()
    }

    pub fn expression(&self, expression: &Expression) -> Expression {
        match expression {
            Expression::Number(_) => expression.clone(),
            Expression::Variable(name) => Expression::Variable(self.get(name)),
            Expression::Binary(left, operator, right) => {
                let [left, right] = [left, right].map(|side| Box::new(self.expression(side)));
                Expression::Binary(left, *operator, right)
            }
        }
    }

    pub fn sketch(&mut self, sketch: &Sketch) -> Sketch {
        Sketch(self.strokes(&sketch.0))
    }

    fn strokes(&mut self, strokes: &[Stroke]) -> Vec<Stroke> {
        let each = strokes.iter().map(|stroke| match stroke {
            Stroke::Line(fields) => Stroke::Line(self.fields(fields)),
            Stroke::Either(arms) => {
                let arms = arms
                    .iter()
                    .map(|(first, rest)| (first.clone(), self.fields(rest)));
                Stroke::Either(arms.collect())
            }
            Stroke::Repeat(Count::Times(times), body) => {
                Stroke::Repeat(Count::Times(self.expression(times)), self.strokes(body))
            }
            Stroke::Repeat(count, body) => Stroke::Repeat(count.clone(), self.strokes(body)),
        });
        each.collect()
    }

    fn fields(&mut self, fields: &[Field]) -> Vec<Field> {
        let each = fields.iter().map(|Field { name, length }| Field {
            name: self.of(name),
            length: length.as_ref().map(|it| self.expression(it)),
        });
        each.collect()
    }
}

/// Whether a sketch, once renamed, is one that `problem.toml` can hold.
pub fn is_sound(sketch: &Sketch) -> bool {
    let renamed = Names::default().sketch(sketch);
    (renamed.to_string().parse::<Sketch>()).is_ok_and(|read| read == renamed)
}
