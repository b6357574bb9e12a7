//! A source for `input!` that looks at eight bytes at a time.

use std::io::{stdin, BufRead, BufReader, ErrorKind, Stdin};

use proconio::source::{Readable, Source};

use super::{BLOCK, EACH_BYTE};

/// A source for `input! { from &mut source, .. }`. O(1) for each byte.
///
/// It gives the same tokens as proconio's own, and skips a byte order mark. It holds one block of
/// whole lines at a time, and waits for no more than a line, so it suits interactive problems too.
///
/// # Panics
///
/// If reading fails or the input is not UTF-8; and with proconio's message when the input runs out.
pub struct Input<R> {
    reader: R,
    lines: String,
    /// How many bytes of `lines` are used up.
    at: usize,
}

impl Input<BufReader<Stdin>> {
    /// Standard input. It reads ahead, so make only one, and use no plain `input!` beside it.
    pub fn stdin() -> Self {
        Self::new(BufReader::with_capacity(BLOCK, stdin()))
    }
}

impl<R: BufRead> Input<R> {
    /// The tokens of `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            lines: String::new(),
            at: 0,
        }
    }

    /// Reads the whole lines that have arrived, or waits for one if none has.
    fn read_lines(&mut self, bytes: &mut Vec<u8>) -> std::io::Result<usize> {
        let arrived = match self.reader.fill_buf() {
            Ok([]) => return Ok(0),
            Err(error) if error.kind() == ErrorKind::Interrupted => &[],
            other => other?,
        };
        let Some(last) = arrived.iter().rposition(|&byte| byte == b'\n') else {
            return self.reader.read_until(b'\n', bytes);
        };
        bytes.extend_from_slice(&arrived[..=last]);
        self.reader.consume(last + 1);
        Ok(last + 1)
    }

    /// Replaces `lines` with the next block, and says whether there was one.
    #[cold]
    fn refill(&mut self) -> bool {
        const FAILED: &str = "failed to read the input";
        let mut bytes = std::mem::take(&mut self.lines).into_bytes();
        let first = bytes.is_empty();
        bytes.clear();
        self.read_lines(&mut bytes).expect(FAILED);
        self.lines = String::from_utf8(bytes)
            .map_err(|error| error.utf8_error())
            .expect(FAILED);
        let marked = first && self.lines.starts_with('\u{feff}');
        self.at = if marked { '\u{feff}'.len_utf8() } else { 0 };
        !self.lines.is_empty()
    }

    /// The next token, whatever surrounds it and whatever it holds.
    #[cold]
    fn next_token_slowly(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let token = self.lines[self.at..].split_whitespace().next()?;
        self.at += token.len();
        Some(token)
    }
}

impl<R: BufRead> Source<R> for Input<R> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let bytes = self.lines.as_bytes();
        let is_space = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_whitespace);
        let mut start = self.at;
        while is_space(start) {
            start += 1;
        }
        let mut end = start;
        while let Some(eight) = bytes.get(end..end + 8) {
            // The lowest bit set marks the first byte that is a space, a control or not ASCII.
            let word = word(eight);
            let stops = (word.wrapping_sub(0x21 * EACH_BYTE) | word) & (0x80 * EACH_BYTE);
            if stops != 0 {
                end += stops.trailing_zeros() as usize / 8;
                break;
            }
            end += 8;
        }
        if !is_space(end) {
            return self.next_token_slowly();
        }
        self.at = end + 1;
        Some(&self.lines[start..end])
    }

    fn is_empty(&mut self) -> bool {
        loop {
            self.at = self.lines.len() - self.lines[self.at..].trim_start().len();
            if self.at < self.lines.len() {
                return false;
            }
            if !self.refill() {
                return true;
            }
        }
    }
}

/// Stands for `u64` in `input!`, and parses eight digits at a time. O(digits).
///
/// It accepts and refuses what `u64` does, and pays only on numbers of eight digits or more.
///
/// ```
/// use algo::io::{Input, U64};
///
/// proconio::input! { from Input::new("123456789012".as_bytes()), n: U64 }
/// assert_eq!(n, 123_456_789_012_u64);
/// ```
pub enum U64 {}

impl Readable for U64 {
    type Output = u64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        let token = source.next_token_unwrap();
        long_number(token.as_bytes())
            .or_else(|| token.parse().ok())
            .unwrap_or_else(|| refuse(token))
    }
}

/// Hands proconio a bad token as it stands, for its message.
#[cold]
fn refuse(token: &str) -> u64 {
    let mut source = Input::new(std::io::empty());
    source.lines.push_str(token);
    u64::read(&mut source)
}

/// The value of 8 to 19 digits, which cannot overflow.
#[inline(always)]
fn long_number(token: &[u8]) -> Option<u64> {
    let digits = |at: usize| word(&token[at..at + 8]) ^ (0x30 * EACH_BYTE);
    // The first group has one to eight digits; the shift puts zeros in front of them.
    let first = |length: usize| group(digits(0) << (8 * (8 - length)));
    let join = |high: u64, at: usize| Some(high * 100_000_000 + group(digits(at))?);
    match token.len() {
        length @ 17..=19 => join(join(first(length - 16)?, length - 16)?, length - 8),
        length @ 9..=16 => join(first(length - 8)?, length - 8),
        8 => first(8),
        _ => None,
    }
}

/// The number with a digit in each byte of `digits`, or `None` if some byte is above 9.
#[inline(always)]
fn group(digits: u64) -> Option<u64> {
    if (digits.wrapping_add(0x76 * EACH_BYTE) | digits) & (0x80 * EACH_BYTE) != 0 {
        return None;
    }
    // Each multiplication joins neighbours: digits into pairs, then fours, then all eight.
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(1 + (10_000 << 32)) >> 32)
}

/// Eight bytes as one word, the first of them lowest.
#[inline(always)]
fn word(eight: &[u8]) -> u64 {
    u64::from_le_bytes(eight.try_into().unwrap())
}
