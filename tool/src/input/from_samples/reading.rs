//! Reads a sample by a sketch, line by line, with no regard to kinds.

use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Count, Expression};

/// The tokens of a line.
pub type Line<'a> = Vec<&'a str>;

/// The lines that are not blank.
pub fn lines(sample: &str) -> Vec<Line<'_>> {
    let lines = sample.trim_start_matches('\u{feff}').lines();
    let lines = lines.map(|line| Line::from_iter(line.split_whitespace()));
    lines.filter(|line| !line.is_empty()).collect()
}

/// The single whole numbers that a line can see, each under its name.
pub type Numbers = Vec<(String, i128)>;

/// Is told of each field's tokens, and of the numbers before them.
pub type Witness<'w, 'a> = dyn FnMut(&Field, &[&'a str], &Numbers) + 'w;

/// A place in a sample.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub rest: &'a [Line<'a>],
    pub numbers: Numbers,
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a [Line<'a>]) -> Self {
        let numbers = Numbers::new();
        Self { rest, numbers }
    }

    pub fn count(&self, count: &Expression) -> Option<usize> {
        let number = |name: &str| Some(self.numbers.iter().rfind(|it| it.0 == name)?.1);
        count.evaluate(&number)?.try_into().ok()
    }

    /// Moves past the strokes, if the lines fit them.
    pub fn read(&mut self, strokes: &[Stroke], witness: &mut Witness<'_, 'a>) -> Option<()> {
        strokes.iter().try_for_each(|stroke| match stroke {
            Stroke::Line(fields) => self.line(fields, 0, witness),
            Stroke::Either(arms) => {
                let first = self.rest.first()?[0];
                self.line(&arms.iter().find(|arm| arm.0 == first)?.1, 1, witness)
            }
            Stroke::Repeat(count, body) => self.repeat(count, body, witness),
        })
    }

    fn repeat(
        &mut self,
        count: &Count,
        body: &[Stroke],
        witness: &mut Witness<'_, 'a>,
    ) -> Option<()> {
        let times = match count {
            Count::Times(times) => self.count(times)?,
            _ => usize::MAX,
        };
        for _ in 0..times {
            let (lines, numbers) = (self.rest.len(), self.numbers.len());
            match count {
                Count::ToEnd if lines == 0 => break,
                Count::Until(closing) if self.rest.first()? == closing => {
                    self.rest = &self.rest[1..];
                    break;
                }
                _ => self.read(body, witness)?,
            }
            self.numbers.truncate(numbers);
            // A round that reads nothing would be followed by any number like it.
            if self.rest.len() == lines {
                return matches!(count, Count::Times(_)).then_some(());
            }
        }
        Some(())
    }

    fn line(&mut self, fields: &[Field], skip: usize, witness: &mut Witness<'_, 'a>) -> Option<()> {
        let is_empty =
            |field: &Field| field.length.as_ref().and_then(|it| self.count(it)) == Some(0);
        if skip == 0 && fields.iter().all(is_empty) {
            return Some(());
        }
        let (line, rest) = self.rest.split_first()?;
        let mut tokens = &line[skip..];
        for field in fields {
            let length = field.length.as_ref().map_or(Some(1), |it| self.count(it))?;
            let (own, later) = tokens.split_at_checked(length)?;
            witness(field, own, &self.numbers);
            if field.length.is_none()
                && let Ok(number) = own[0].parse()
            {
                self.numbers.push((field.name.clone(), number));
            }
            tokens = later;
        }
        self.rest = rest;
        tokens.is_empty().then_some(())
    }
}
