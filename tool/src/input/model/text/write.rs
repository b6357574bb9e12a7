//! Spells an input in its format's lines.

use std::fmt::{Display, Write};

use super::layout::Sink;
use crate::input::model::format::Format;
use crate::input::model::value::Input;

/// The text of `input`, which must have the form of `format`.
pub fn write(format: &Format, input: &Input) -> String {
    let mut writer = Writer {
        breaks: &format.layout.breaks,
        text: String::new(),
        line: Line::None,
        pending: 1,
    };
    format.layout.walk(&format.items, input, &mut writer);
    writer.pending = 1;
    writer.start_line();
    writer.text
}

#[derive(PartialEq)]
enum Line {
    None,
    Empty,
    Begun,
}

struct Writer<'a> {
    breaks: &'a [u8],
    text: String,
    /// The last line, which has no end yet.
    line: Line,
    /// How many line ends must come before the next token.
    pending: u8,
}

impl Writer<'_> {
    fn start_line(&mut self) {
        if self.line != Line::None {
            (0..self.pending).for_each(|_| self.text.push('\n'));
        }
        (self.line, self.pending) = (Line::Empty, 0);
    }
}

impl Sink for Writer<'_> {
    fn gap(&mut self, gap: usize) {
        if self.breaks[gap] > self.pending {
            self.pending = self.breaks[gap];
        }
    }

    fn token(&mut self, token: impl Display) {
        if self.pending > 0 {
            self.start_line();
        } else if matches!(self.line, Line::Begun) {
            self.text.push(' ');
        }
        self.line = Line::Begun;
        write!(self.text, "{token}").expect("a string takes any text");
    }

    /// An array that goes across still has its line.
    fn empty(&mut self, between: usize) {
        if self.pending > 0 && self.breaks[between] == 0 {
            self.start_line();
        }
    }
}
