//! Comparing a program's output with the expected one, as streams, in constant memory.

use std::io::{self, BufRead};

use serde::Deserialize;

/// Which differences in layout count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Every byte counts.
    Exact,
    /// The kind of line end, spaces at the ends of lines and blank lines at the end do not count.
    #[default]
    Lines,
    /// Any run of white space is as good as any other.
    Tokens,
    /// As `Tokens`, and numbers match within the tolerance.
    Float,
}

/// A judge's rule for equal outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    /// Whether ASCII letters match in either case.
    pub ignore_case: bool,
    /// The error that [`Mode::Float`] allows: absolute, or relative to the expected number.
    pub tolerance: f64,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            ignore_case: false,
            tolerance: 1e-6,
        }
    }
}

/// Where two outputs first differ, as a byte offset into each; its length, if one ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub expected: u64,
    pub actual: u64,
}

impl Comparison {
    /// The first difference that counts, or `None` if the outputs agree.
    pub fn first_difference(
        self,
        expected: impl BufRead,
        actual: impl BufRead,
    ) -> io::Result<Option<Difference>> {
        let mut pair = Pair {
            expected: Stream {
                reader: expected,
                offset: 0,
            },
            actual: Stream {
                reader: actual,
                offset: 0,
            },
            in_token: false,
        };
        // Equal bytes pass under every rule, so the rules are consulted only where bytes differ.
        loop {
            pair.skip_equal(self.ignore_case)?;
            let here = pair.position();
            let (a, b) = pair.peek()?;
            if (a, b) == (None, None) {
                return Ok(None);
            }
            match self.mode {
                Mode::Exact => return Ok(Some(here)),
                Mode::Lines => match pair.skip(|byte| matches!(byte, b' ' | b'\t' | b'\r'))? {
                    (Some(b'\n'), Some(b'\n')) => {}
                    (None | Some(b'\n'), None | Some(b'\n')) => {
                        let both_end = pair.skip(is_space)? == (None, None);
                        return Ok((!both_end).then(|| pair.position()));
                    }
                    _ => return Ok(Some(here)),
                },
                Mode::Tokens | Mode::Float => {
                    let goes_on = |byte: Option<u8>| byte.is_some_and(|byte| !is_space(byte));
                    if pair.in_token && (goes_on(a) || goes_on(b)) {
                        return Ok(Some(here));
                    }
                    pair.skip(is_space)?;
                    pair.in_token = false;
                    if pair.position() == here {
                        return Ok(Some(here));
                    }
                }
            }
        }
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

struct Stream<R> {
    reader: R,
    offset: u64,
}

impl<R: BufRead> Stream<R> {
    fn consume(&mut self, count: usize) {
        self.reader.consume(count);
        self.offset += count as u64;
    }

    /// Skips the bytes that pass `test`, and returns the one after them.
    fn skip(&mut self, test: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let chunk = self.reader.fill_buf()?;
            match chunk.iter().take_while(|&&byte| test(byte)).count() {
                0 => return Ok(chunk.first().copied()),
                count => self.consume(count),
            }
        }
    }
}

struct Pair<E, A> {
    expected: Stream<E>,
    actual: Stream<A>,
    /// Whether the last byte that both had was part of a token.
    in_token: bool,
}

impl<E: BufRead, A: BufRead> Pair<E, A> {
    fn position(&self) -> Difference {
        Difference {
            expected: self.expected.offset,
            actual: self.actual.offset,
        }
    }

    fn peek(&mut self) -> io::Result<(Option<u8>, Option<u8>)> {
        self.skip(|_| false)
    }

    fn skip(&mut self, test: impl Fn(u8) -> bool) -> io::Result<(Option<u8>, Option<u8>)> {
        Ok((self.expected.skip(&test)?, self.actual.skip(&test)?))
    }

    fn skip_equal(&mut self, ignore_case: bool) -> io::Result<()> {
        loop {
            let (a, b) = (
                self.expected.reader.fill_buf()?,
                self.actual.reader.fill_buf()?,
            );
            let shorter = a.len().min(b.len());
            let same = |(a, b): &(&u8, &u8)| a == b || ignore_case && a.eq_ignore_ascii_case(b);
            let count = if a[..shorter] == b[..shorter] {
                shorter
            } else {
                a.iter().zip(b).take_while(same).count()
            };
            if count == 0 {
                return Ok(());
            }
            self.in_token = !is_space(a[count - 1]);
            self.expected.consume(count);
            self.actual.consume(count);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a mode keeps of a text, worked out the slow way.
    fn essence(mode: Mode, text: &str) -> String {
        match mode {
            Mode::Exact => text.to_owned(),
            Mode::Lines => text
                .trim_end()
                .lines()
                .map(str::trim_end)
                .collect::<Vec<_>>()
                .join("\n"),
            Mode::Tokens | Mode::Float => text.split_whitespace().collect::<Vec<_>>().join(" "),
        }
    }

    #[test]
    fn every_short_pair_agrees_with_comparing_whole_texts() {
        let mut texts = vec![String::new()];
        for shorter in 0..85 {
            texts.extend(['a', 'A', ' ', '\n'].map(|next| format!("{}{next}", texts[shorter])));
        }
        for (mode, ignore_case) in [
            (Mode::Exact, false),
            (Mode::Lines, false),
            (Mode::Tokens, false),
            (Mode::Tokens, true),
        ] {
            let fold = |text: &String| {
                if ignore_case {
                    text.to_lowercase()
                } else {
                    text.clone()
                }
            };
            let texts: Vec<_> = texts
                .iter()
                .map(|text| (text, essence(mode, &fold(text))))
                .collect();
            for (a, essence_a) in &texts {
                for (b, essence_b) in &texts {
                    let in_pieces = io::BufReader::with_capacity(2, b.as_bytes());
                    let difference = Comparison {
                        mode,
                        ignore_case,
                        ..Comparison::default()
                    }
                    .first_difference(a.as_bytes(), in_pieces);
                    assert_eq!(
                        difference.unwrap().is_none(),
                        essence_a == essence_b,
                        "{mode:?} {a:?} {b:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_difference_is_placed_in_each_text() {
        let find = |mode, a: &str, b: &str| {
            let found = Comparison {
                mode,
                ..Comparison::default()
            }
            .first_difference(a.as_bytes(), b.as_bytes());
            found.unwrap().map(|at| (at.expected, at.actual))
        };
        assert_eq!(find(Mode::Lines, "1\n23\n", "1 \r\n24\n"), Some((3, 5)));
        assert_eq!(find(Mode::Lines, "1\n2\n", "1"), Some((2, 1)));
        assert_eq!(find(Mode::Tokens, "1 2", "1\n\n3"), Some((2, 3)));
    }
}
