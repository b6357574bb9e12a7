//! Numbered lines of a case's text, alone or in two columns, fitted to the terminal.

use std::io::{self, Write};

use anstyle::Style;
use bonsai::base::characters;
use bonsai::judging::excerpt::{Excerpt, NumberedLine};
use unicode_width::UnicodeWidthStr;

use super::text::{end_of, printable, start_of};
use super::{BAD, FAINT, GOOD, STRONG};

pub const INDENT: &str = "      ";

/// A piece of a row, with its width on screen.
#[derive(Default)]
struct Cell {
    styled: String,
    width: usize,
}

impl Cell {
    fn new(text: &str, style: Style) -> Self {
        Self::default().then(text, style)
    }

    fn then(mut self, text: &str, style: Style) -> Self {
        self.styled += &format!("{style}{text}{style:#}");
        self.width += text.width();
        self
    }
}

/// How the lines of a listing are drawn.
struct Frame {
    digits: usize,
    /// The width left for a line's text.
    room: usize,
    show_spaces: bool,
}

pub fn write(out: &mut impl Write, excerpt: &Excerpt) -> io::Result<()> {
    let frame = Frame::new(&[excerpt], false);
    frame
        .column(excerpt, None)
        .iter()
        .try_for_each(|cell| writeln!(out, "{INDENT}{}", cell.styled))
}

/// Writes the expected output beside the actual one, with the first difference of each on one row.
pub fn write_side_by_side(
    out: &mut impl Write,
    expected: &Excerpt,
    actual: &Excerpt,
    show_spaces: bool,
) -> io::Result<()> {
    let frame = Frame::new(&[expected, actual], show_spaces);
    let above_mark = |excerpt: &Excerpt| {
        excerpt
            .lines
            .iter()
            .take_while(|line| line.mark.is_none())
            .count()
    };
    let most_above = above_mark(expected).max(above_mark(actual));
    let [left, right] =
        [("expected", expected, GOOD), ("actual", actual, BAD)].map(|(title, excerpt, style)| {
            let mut cells = vec![Cell::new(title, STRONG)];
            cells.extend((above_mark(excerpt)..most_above).map(|_| Cell::default()));
            cells.extend(frame.column(excerpt, Some(style)));
            cells
        });
    let width = left.iter().map(|cell| cell.width).fold(16, usize::max) + 4;
    let blank = Cell::default();
    for row in 0..left.len().max(right.len()) {
        let (left, right) = (
            left.get(row).unwrap_or(&blank),
            right.get(row).unwrap_or(&blank),
        );
        let gap = if right.width == 0 {
            0
        } else {
            width - left.width
        };
        writeln!(out, "{INDENT}{}{:gap$}{}", left.styled, "", right.styled)?;
    }
    Ok(())
}

/// Why two marked lines differ, if the eye cannot tell; to follow the words "line N differs".
pub fn unseen_cause(expected: &NumberedLine, actual: &NumberedLine) -> Option<String> {
    match (expected.is_utf8, actual.is_utf8) {
        (false, true) => {
            return Some("; the expected output is not UTF-8, so save it as that".into());
        }
        (true, false) => return Some("; the output is not UTF-8".into()),
        _ => {}
    }
    let marked = |line: &NumberedLine| line.text[line.mark?..].trim_ascii_start().chars().next();
    let (wanted, printed) = (marked(expected), marked(actual));
    let named = |c: Option<char>, side| Some(format!("; {side} has {}", characters::impostor(c?)?));
    (named(wanted, "the expected output").or(named(printed, "the output"))).or_else(|| {
        // Such as a Cyrillic letter for a Latin one.
        let codes = [wanted?, printed?].map(|c| format!("U+{:04X}", u32::from(c)));
        (wanted?.is_ascii() != printed?.is_ascii())
            .then(|| format!("; expected {}, found {}", codes[0], codes[1]))
    })
}

impl Frame {
    fn new(columns: &[&Excerpt], show_spaces: bool) -> Self {
        let last_number = columns
            .iter()
            .filter_map(|excerpt| excerpt.lines.last())
            .map(|line| line.number)
            .max();
        let digits = last_number.unwrap_or(0).to_string().len().max(2);
        let screen = console::Term::stdout()
            .size_checked()
            .map_or(100, |(_, width)| usize::from(width));
        let room = (screen.saturating_sub(INDENT.len()) / columns.len())
            .saturating_sub(digits + 7)
            .max(12);
        Self {
            digits,
            room,
            show_spaces,
        }
    }

    fn gutter(&self, label: impl std::fmt::Display) -> Cell {
        Cell::new(&format!("{label:>0$} │ ", self.digits), FAINT)
    }

    /// The rows of an excerpt. With a `mark` style, its mark is shown, or else that it ends before one.
    fn column(&self, excerpt: &Excerpt, mark: Option<Style>) -> Vec<Cell> {
        let mut cells = Vec::new();
        for line in &excerpt.lines {
            match line.mark.zip(mark) {
                Some((at, style)) => cells.extend(self.marked(line, at, style)),
                None => cells.push(self.gutter(line.number).then(
                    &start_of(&self.visible(&line.text), self.room),
                    Style::new(),
                )),
            }
        }
        if excerpt.lines.iter().any(|line| !line.is_utf8) {
            cells.push(self.gutter("").then("(not UTF-8)", FAINT));
        }
        if excerpt.more {
            cells.push(self.gutter("").then("…", FAINT));
        } else if excerpt.lines.is_empty() {
            cells.push(self.gutter("").then("(empty)", mark.unwrap_or(FAINT)));
        } else if let (Some(style), None) = (mark, excerpt.marked()) {
            cells.push(self.gutter("").then("(end)", style));
        }
        cells
    }

    /// A line, scrolled to its mark and coloured to the end of that token, and a row that points there.
    fn marked(&self, line: &NumberedLine, at: usize, style: Style) -> [Cell; 2] {
        let (before, rest) = line.text.split_at(at);
        let (before, rest) = (self.visible(before), self.visible(rest));
        let before = end_of(&before, self.room - rest.width().clamp(1, self.room / 2));
        let rest = start_of(&rest, self.room - before.width());
        let (token, after) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
        [
            self.gutter(line.number)
                .then(&before, Style::new())
                .then(token, style)
                .then(after, Style::new()),
            self.gutter("")
                .then(&" ".repeat(before.width()), Style::new())
                .then("^", style),
        ]
    }

    fn visible(&self, text: &str) -> String {
        let text = characters::revealed(&printable(text));
        if self.show_spaces {
            text.replace(' ', "·")
        } else {
            text
        }
    }
}
