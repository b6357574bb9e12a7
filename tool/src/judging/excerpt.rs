//! A few lines out of a text of any size, for showing to a person.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

/// The most bytes kept of one line.
const LINE_BYTES: u64 = 400;
/// How many lines are kept on each side of a marked one.
const CONTEXT: usize = 3;

/// Consecutive lines of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    pub lines: Vec<NumberedLine>,
    /// Whether the text goes on after them.
    pub more: bool,
}

/// One line, or a part of a long one with `…` where it was cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedLine {
    /// Counted from 1.
    pub number: u64,
    pub text: String,
    /// The marked byte of `text`; its length, if the mark is on the line's end.
    pub mark: Option<usize>,
    /// If not, `text` has U+FFFD for the bytes that are no characters.
    pub is_utf8: bool,
}

impl Excerpt {
    /// The first `count` lines.
    pub fn head(text: impl Read + Seek, count: usize) -> io::Result<Self> {
        Self::read(BufReader::new(text), 0, 1, count, None)
    }

    /// The lines around the byte at `offset`, which is marked. No line is if the text ends before it.
    pub fn around(text: impl Read + Seek, offset: u64) -> io::Result<Self> {
        let mut reader = BufReader::with_capacity(1 << 16, text);
        reader.rewind()?;
        // Lines are counted a block at a time, since there may be a hundred million of them.
        let mut starts = vec![0];
        let (mut position, mut number) = (0, 1);
        loop {
            let block = reader.fill_buf()?;
            let length = (offset - position).min(block.len() as u64) as usize;
            if length == 0 {
                break;
            }
            let line_ends = memchr::memchr_iter(b'\n', &block[..length]);
            number += line_ends.clone().count() as u64;
            let last = line_ends.rev().take(CONTEXT + 1);
            starts.splice(..0, last.map(|end| position + end as u64 + 1));
            starts.truncate(CONTEXT + 1);
            position += length as u64;
            reader.consume(length);
        }
        let before = starts.len() - 1;
        let mark = Some((number, offset));
        Self::read(
            reader,
            starts[before],
            number - before as u64,
            before + 1 + CONTEXT,
            mark,
        )
    }

    /// The line with the mark.
    pub fn marked(&self) -> Option<&NumberedLine> {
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
            // A cut may go through a character.
            let is_tail = |byte: &&u8| skipped > 0 && **byte & 0xc0 == 0x80;
            let whole = &bytes[bytes.iter().take(3).take_while(is_tail).count()..];
            let is_utf8 = (str::from_utf8(whole).err())
                .is_none_or(|error| error.error_len().is_none() && !after.is_empty());
            lines.push(NumberedLine {
                number,
                text,
                mark,
                is_utf8,
            });
            start = reader.seek(SeekFrom::Start(start + length))?;
        }
        Ok(Self {
            lines,
            more: !reader.fill_buf()?.is_empty(),
        })
    }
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

    #[test]
    fn a_cut_through_a_character_is_no_fault_of_the_encoding() {
        let is_utf8 = |text: &[u8], offset| {
            let excerpt = Excerpt::around(io::Cursor::new(text), offset).unwrap();
            excerpt.marked().unwrap().is_utf8
        };
        assert!((0..900).all(|offset| is_utf8("가".repeat(300).as_bytes(), offset)));
        assert!(!is_utf8(b"a\xea\n", 0));
    }

    #[test]
    fn the_lines_around_a_mark_keep_their_numbers_across_blocks() {
        let text: String = (1..=20_000).map(|line| format!("{line}\n")).collect();
        for offset in (0..20).chain(65_510..65_570) {
            let line = text[..offset].matches('\n').count() + 1;
            let excerpt = Excerpt::around(io::Cursor::new(&text), offset as u64).unwrap();
            let shown: Vec<_> = excerpt
                .lines
                .iter()
                .map(|line| (line.number, line.text.clone()))
                .collect();
            let near = line.saturating_sub(CONTEXT).max(1)..=line + CONTEXT;
            assert_eq!(
                shown,
                near.map(|n| (n as u64, n.to_string())).collect::<Vec<_>>()
            );
            assert_eq!(excerpt.marked().unwrap().number, line as u64);
        }
    }
}
