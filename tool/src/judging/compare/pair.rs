//! Two outputs, read side by side.

use std::io::{self, BufRead, BufReader, Read};

use super::Difference;
use super::number::MAX_LENGTH;

/// Large enough that system calls cost little, and small enough that a tiny case gets two for free.
const BUFFER_BYTES: usize = 32 << 10;

/// White space as C's `isspace` has it; Rust's own test leaves out the vertical tab.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The next byte of each output, or `None` at its end.
type Next = (Option<u8>, Option<u8>);

pub struct Pair<'a> {
    expected: Stream<'a>,
    actual: Stream<'a>,
}

impl<'a> Pair<'a> {
    pub fn new(expected: &'a mut dyn Read, actual: &'a mut dyn Read) -> Self {
        Self {
            expected: Stream::new(expected),
            actual: Stream::new(actual),
        }
    }

    pub fn position(&self) -> Difference {
        Difference {
            expected: self.expected.offset,
            actual: self.actual.offset,
        }
    }

    pub fn peek(&mut self) -> io::Result<Next> {
        let (a, b) = (self.expected.block()?, self.actual.block()?);
        Ok((a.first().copied(), b.first().copied()))
    }

    /// Skips white space that passes `test` on each side.
    pub fn skip(&mut self, test: impl Fn(u8) -> bool) -> io::Result<Next> {
        Ok((self.expected.skip(&test)?, self.actual.skip(&test)?))
    }

    /// Skips what both outputs have in common.
    pub fn skip_equal(&mut self, ignore_case: bool) -> io::Result<()> {
        loop {
            let count = common_length(self.expected.block()?, self.actual.block()?, ignore_case);
            if count == 0 {
                return Ok(());
            }
            self.expected.consume(count);
            self.actual.consume(count);
        }
    }

    /// Whether two unequal next bytes leave the tokens so far equal.
    pub fn differs_in_spacing(&self, a: Option<u8>, b: Option<u8>) -> bool {
        if self.expected.token.is_empty() {
            a.is_some_and(is_space) || b.is_some_and(is_space)
        } else {
            a.is_none_or(is_space) && b.is_none_or(is_space)
        }
    }

    /// Reads the current token of each side to its end, or until it is too long for a number.
    pub fn finish_tokens(&mut self) -> io::Result<(&[u8], &[u8])> {
        Ok((self.expected.finish_token()?, self.actual.finish_token()?))
    }
}

fn common_length(a: &[u8], b: &[u8], ignore_case: bool) -> usize {
    let shorter = a.len().min(b.len());
    if a[..shorter] == b[..shorter] {
        return shorter;
    }
    let mut count = 0;
    while count < shorter
        && (a[count] == b[count] || ignore_case && a[count].eq_ignore_ascii_case(&b[count]))
    {
        count += 1;
    }
    count
}

struct Stream<'a> {
    reader: BufReader<&'a mut dyn Read>,
    offset: u64,
    /// Spares a system call each time that the end is looked at.
    ended: bool,
    /// What has been read since the last white space; any more than [`MAX_LENGTH`] bytes stand for "too long".
    token: Vec<u8>,
}

impl<'a> Stream<'a> {
    fn new(source: &'a mut dyn Read) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, source),
            offset: 0,
            ended: false,
            token: Vec::new(),
        }
    }

    /// The next bytes; none only at the end.
    fn block(&mut self) -> io::Result<&[u8]> {
        if !self.ended && self.reader.buffer().is_empty() {
            self.ended = self.reader.fill_buf()?.is_empty();
        }
        Ok(self.reader.buffer())
    }

    fn consume(&mut self, count: usize) {
        let mut tail = &self.reader.buffer()[count.saturating_sub(MAX_LENGTH + 1)..count];
        if let Some(space) = tail.iter().rposition(|&byte| is_space(byte)) {
            self.token.clear();
            tail = &tail[space + 1..];
        }
        if self.token.len() <= MAX_LENGTH {
            self.token.extend_from_slice(tail);
        }
        self.reader.consume(count);
        self.offset += count as u64;
    }

    /// Consumes the bytes of one block that pass `test`, and says whether there were any.
    fn advance(&mut self, test: impl Fn(u8) -> bool) -> io::Result<bool> {
        let block = self.block()?;
        let count = block
            .iter()
            .position(|&byte| !test(byte))
            .unwrap_or(block.len());
        self.consume(count);
        Ok(count > 0)
    }

    fn skip(&mut self, test: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        while self.advance(&test)? {}
        // The other side may have had white space here, so the token is over either way.
        self.token.clear();
        Ok(self.block()?.first().copied())
    }

    fn finish_token(&mut self) -> io::Result<&[u8]> {
        while self.token.len() <= MAX_LENGTH && self.advance(|byte| !is_space(byte))? {}
        Ok(&self.token)
    }
}
