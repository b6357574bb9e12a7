//! Following a format through the samples, as far as it is known.

use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Count, Expression};

/// A place in one sample.
#[derive(Clone)]
pub struct Cursor<'a> {
    /// The lines ahead that are not blank, as tokens.
    pub lines: &'a [Vec<&'a str>],
    numbers: Vec<(String, i128)>,
}

impl<'a> Cursor<'a> {
    pub fn new(lines: &'a [Vec<&'a str>]) -> Self {
        let numbers = Vec::new();
        Self { lines, numbers }
    }

    pub fn value(&self, count: &Expression) -> Option<usize> {
        let number = |name: &str| self.numbers.iter().rfind(|it| it.0 == name).map(|it| it.1);
        count.evaluate(&number)?.try_into().ok()
    }

    /// Moves past `stroke`, if the sample has it here.
    pub fn pass(&mut self, stroke: &Stroke) -> Option<()> {
        match stroke {
            Stroke::Line(fields) => {
                // An empty array's line is blank.
                if let [
                    Field {
                        length: Some(length),
                        ..
                    },
                ] = &fields[..]
                    && self.value(length)? == 0
                {
                    return Some(());
                }
                let line = self.lines.split_off_first()?;
                self.fields(fields, line)
            }
            Stroke::Either(arms) => {
                let (first, rest) = self.lines.split_off_first()?.split_first()?;
                self.fields(&arms.iter().find(|arm| arm.0 == *first)?.1, rest)
            }
            Stroke::Repeat(Count::Times(times), body) => {
                let (outer, times) = (
                    self.numbers.len(),
                    self.value(times).filter(|&it| it <= self.lines.len())?,
                );
                for _ in 0..times {
                    body.iter().try_for_each(|stroke| self.pass(stroke))?;
                    self.numbers.truncate(outer);
                }
                Some(())
            }
            Stroke::Repeat(..) => None,
        }
    }

    fn fields(&mut self, fields: &[Field], mut tokens: &[&str]) -> Option<()> {
        for Field { name, length } in fields {
            match length {
                Some(length) => tokens = tokens.get(self.value(length)?..)?,
                None => {
                    let number = tokens.split_off_first()?.parse();
                    self.numbers
                        .extend(number.map(|number| (name.clone(), number)));
                }
            }
        }
        tokens.is_empty().then_some(())
    }
}
