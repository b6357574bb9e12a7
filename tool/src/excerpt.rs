//! A few lines out of a text of any size, for showing to a person.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

/// The most bytes kept of one line.
const LINE_BYTES: u64 = 400;
/// How many lines are kept on each side of a marked one.
const CONTEXT: usize = 3;

/// Consecutive lines of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    pub lines: Vec<Line>,
    /// Whether the text goes on after them.
    pub more: bool,
}

/// One line, or a part of a long one with `…` where it was cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    pub text: String,
    /// The marked byte of `text`; its length, if the mark is on the line's end.
    pub mark: Option<usize>,
}

impl Excerpt {
    /// The first `count` lines.
    pub fn head(text: impl Read + Seek, count: usize) -> io::Result<Self> {
        Self::read(BufReader::new(text), 0, 1, count, None)
    }

    /// The lines around the byte at `offset`, which is marked. No line is if the text ends before it.
    pub fn around(text: impl Read + Seek, offset: u64) -> io::Result<Self> {
        let mut reader = BufReader::new(text);
        reader.rewind()?;
        let mut starts = VecDeque::from([(0, 1)]);
        let (mut position, mut number) = (0, 1);
        loop {
            let length = reader.skip_until(b'\n')? as u64;
            position += length;
            if length == 0 || position > offset {
                break;
            }
            // The last line may lack its line end, and then the text's end is on that line.
            if position == offset && !follows_line_end(&mut reader)? {
                break;
            }
            number += 1;
            starts.push_back((position, number));
            if starts.len() > CONTEXT + 1 {
                starts.pop_front();
            }
        }
        let (start, first) = starts[0];
        Self::read(
            reader,
            start,
            first,
            starts.len() + CONTEXT,
            Some((number, offset)),
        )
    }

    /// The line with the mark.
    pub fn marked(&self) -> Option<&Line> {
        self.lines.iter().find(|line| line.mark.is_some())
    }

    fn read(
        mut reader: impl BufRead + Seek,
        mut start: u64,
        first: u64,
        count: usize,
        mark: Option<(u64, u64)>,
    ) -> io::Result<Self> {
        let mut lines = Vec::new();
        reader.seek(SeekFrom::Start(start))?;
        for number in (first..).take(count) {
            let length = reader.skip_until(b'\n')? as u64;
            if length == 0 {
                break;
            }
            let column = mark
                .filter(|&(line, _)| line == number)
                .map(|(_, offset)| offset - start);
            let skipped = column.map_or(0, |column| column.saturating_sub(LINE_BYTES / 2));
            let mut bytes = vec![0; (length - skipped).min(LINE_BYTES) as usize];
            reader.seek(SeekFrom::Start(start + skipped))?;
            reader.read_exact(&mut bytes)?;
            let bytes = bytes.strip_suffix(b"\n").unwrap_or(&bytes);

            let before = if skipped > 0 { "…" } else { "" };
            let after = if length - skipped > LINE_BYTES {
                "…"
            } else {
                ""
            };
            let text = format!("{before}{}{after}", String::from_utf8_lossy(bytes));
            let mark = column.map(|column| {
                let head = &bytes[..bytes.len().min((column - skipped) as usize)];
                let head = format!("{before}{}", String::from_utf8_lossy(head));
                // A mark inside a character moves to its start.
                head.chars()
                    .zip(text.chars())
                    .take_while(|(a, b)| a == b)
                    .map(|(a, _)| a.len_utf8())
                    .sum()
            });
            lines.push(Line { number, text, mark });
            start = reader.seek(SeekFrom::Start(start + length))?;
        }
        Ok(Self {
            lines,
            more: !reader.fill_buf()?.is_empty(),
        })
    }
}

fn follows_line_end(reader: &mut (impl Read + Seek)) -> io::Result<bool> {
    let mut last = [0];
    reader.seek_relative(-1)?;
    reader.read_exact(&mut last)?;
    Ok(last == *b"\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str, offset: u64) -> Option<(u64, String)> {
        let excerpt = Excerpt::around(io::Cursor::new(text), offset).unwrap();
        excerpt
            .marked()
            .map(|line| (line.number, line.text[line.mark.unwrap()..].to_owned()))
    }

    #[test]
    fn the_mark_lands_on_its_character() {
        assert_eq!(marked("ab\ncd\n", 3), Some((2, "cd".into())));
        assert_eq!(marked("ab\ncd\n", 2), Some((1, "".into())));
        assert_eq!(marked("ab\ncd", 5), Some((2, "".into())));
        assert_eq!(marked("a가b", 3), Some((1, "가b".into())));
        assert_eq!(
            marked(&("x".repeat(9000) + "yz"), 9000),
            Some((1, "yz".into()))
        );
        assert_eq!(marked("ab\n", 3), None);
        assert_eq!(marked("", 0), None);
    }
}
