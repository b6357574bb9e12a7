//! From a sketch to the one model of an input.

use super::{Field, Sketch, Stroke};
use crate::input::model::format::{
    Arm, Count, Expression, Format, FormatItem, ValueKind, Variable,
};
use crate::input::model::limits::LARGEST;
use crate::input::model::text::{Layout, Placing};

const INTEGER: ValueKind = ValueKind::Integer(-LARGEST..=LARGEST);

impl Sketch {
    /// The format in which each name holds values of its `kind`, or else whole numbers.
    ///
    /// A counted loop of one name becomes an array, so that a limit can speak of it as a whole.
    /// The first token of an `either` gets the name `either`, or `either_2` and so on.
    pub fn format(&self, kind: impl Fn(&str) -> Option<ValueKind>) -> Format {
        let mut lowering = Lowering {
            kind: &kind,
            placings: Vec::new(),
            line: 0,
            choices: 0,
        };
        let items = lowering.strokes(&self.0);
        Format {
            layout: Layout::stated(&items, &lowering.placings),
            items,
            is_stated: true,
        }
    }
}

struct Lowering<'a> {
    kind: &'a dyn Fn(&str) -> Option<ValueKind>,
    placings: Vec<Placing>,
    /// As the sketch prints.
    line: usize,
    choices: usize,
}

fn array(length: &Expression, element: ValueKind) -> ValueKind {
    ValueKind::Array {
        length: Some(length.clone()),
        element: Box::new(element),
    }
}

impl Lowering<'_> {
    fn strokes(&mut self, strokes: &[Stroke]) -> Vec<FormatItem> {
        strokes.iter().flat_map(|it| self.stroke(it)).collect()
    }

    fn stroke(&mut self, stroke: &Stroke) -> Vec<FormatItem> {
        self.line += 1;
        match stroke {
            Stroke::Line(fields) => self.fields(fields, true),
            Stroke::Either(arms) => self.either(arms),
            Stroke::Repeat(count, body) => {
                if let (Count::Times(times), [Stroke::Line(fields)]) = (count, &body[..])
                    && let [only] = &fields[..]
                {
                    let kind = array(times, self.kind(only));
                    return vec![self.variable(&only.name, kind, true, true)];
                }
                self.line -= usize::from(matches!(body[..], [Stroke::Line(_) | Stroke::Either(_)]));
                let (count, body) = (count.clone(), self.strokes(body));
                vec![FormatItem::Repeat { count, body }]
            }
        }
    }

    fn either(&mut self, arms: &[(String, Vec<Field>)]) -> Vec<FormatItem> {
        self.choices += 1;
        let on = match self.choices {
            1 => "either".to_owned(),
            number => format!("either_{number}"),
        };
        let is_number = |token: &str| token.parse().is_ok_and(|it: i64| it.to_string() == token);
        let kind = match arms.iter().all(|arm| is_number(&arm.0)) {
            true => INTEGER,
            false => ValueKind::Text,
        };
        let first = self.variable(&on, kind, true, false);
        let arms = arms.iter().map(|(first, fields)| Arm {
            values: vec![first.clone()],
            body: self.fields(fields, false),
        });
        let arms = arms.collect();
        vec![first, FormatItem::Choice { on, arms }]
    }

    fn fields(&mut self, fields: &[Field], mut starts_line: bool) -> Vec<FormatItem> {
        let item = |field: &Field| {
            let starts_line = std::mem::take(&mut starts_line);
            self.variable(&field.name, self.kind(field), starts_line, false)
        };
        fields.iter().map(item).collect()
    }

    fn kind(&self, Field { name, length }: &Field) -> ValueKind {
        let kind = (self.kind)(name).unwrap_or(INTEGER);
        match length {
            Some(length) => array(length, kind),
            None => kind,
        }
    }

    fn variable(
        &mut self,
        name: &str,
        kind: ValueKind,
        starts_line: bool,
        is_down: bool,
    ) -> FormatItem {
        self.placings.push(Placing {
            starts_line,
            is_down,
        });
        let (name, line) = (name.to_owned(), self.line);
        FormatItem::Variable(Variable { name, kind, line })
    }
}
