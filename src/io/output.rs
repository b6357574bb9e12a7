//! Writing integers without `std::fmt`.

use std::fmt::Display;
use std::io::{stdout, Result, Stdout, Write};
use std::ops::Add;

use super::{BLOCK, EACH_BYTE};

/// Buffered output, with a fast way to write integers. For other text, use `writeln!` on it.
///
/// The last of it is written when it is flushed or dropped: `println!` would overtake it, and
/// `process::exit` would lose it.
pub struct Output<W: Write> {
    writer: W,
    pending: Vec<u8>,
    /// The text of 0000 to 9999, the first digit in the lowest byte.
    fours: Vec<u32>,
}

impl Output<Stdout> {
    /// Standard output.
    pub fn stdout() -> Self {
        Self::new(stdout())
    }
}

impl<W: Write> Output<W> {
    /// Output to `writer`.
    pub fn new(writer: W) -> Self {
        let text = |n: u32| [1000, 100, 10, 1].map(|unit| b'0' + (n / unit % 10) as u8);
        Self {
            writer,
            pending: Vec::new(),
            fours: (0..10_000).map(text).map(u32::from_le_bytes).collect(),
        }
    }

    /// Writes `integers` as one line, with a space between them. O(digits).
    ///
    /// Any integer type serves. A value outside `u64` goes at the speed of `write!`.
    ///
    /// # Panics
    ///
    /// If writing fails, as `println!` does.
    #[inline]
    pub fn line<T>(&mut self, integers: impl IntoIterator<Item = T>)
    where
        // `Add` keeps out `char` and `bool`, which would convert to numbers.
        T: Copy + Add + Display + TryInto<u64>,
    {
        for (index, integer) in integers.into_iter().enumerate() {
            self.make_room().expect("failed to write the output");
            if index > 0 {
                self.pending.push(b' ');
            }
            match integer.try_into() {
                Ok(value) => self.unsigned(value),
                Err(_) => write!(self.pending, "{integer}").expect("a `Vec` takes every byte"),
            }
        }
        self.pending.push(b'\n');
    }

    #[inline(always)]
    fn make_room(&mut self) -> Result<()> {
        if self.pending.len() < BLOCK {
            return Ok(());
        }
        self.flush()
    }

    #[inline(always)]
    fn unsigned(&mut self, value: u64) {
        const GROUP: u64 = 100_000_000;
        if value < GROUP {
            return self.group(value, true);
        }
        if value >= GROUP * GROUP {
            self.group(value / (GROUP * GROUP), true);
            self.group(value / GROUP % GROUP, false);
        } else {
            self.group(value / GROUP, true);
        }
        self.group(value % GROUP, false);
    }

    /// Writes eight digits, less the zeros in front if they are a number's `first`.
    #[inline(always)]
    fn group(&mut self, digits: u64, first: bool) {
        let four = |digits: u64| u64::from(self.fours[digits as usize]);
        let text = four(digits / 10_000) | (four(digits % 10_000) << 32);
        // The last digit stays, even if it is a zero.
        let zeros = ((text ^ (0x30 * EACH_BYTE)) | (1 << 56)).trailing_zeros() as usize / 8;
        let skip = if first { zeros } else { 0 };
        // Eight bytes are one store, where a varying number would be a call.
        self.pending
            .extend_from_slice(&(text >> (8 * skip)).to_le_bytes());
        self.pending.truncate(self.pending.len() - skip);
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.make_room()?;
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        let written = self.writer.write_all(&self.pending);
        self.pending.clear();
        written.and_then(|()| self.writer.flush())
    }
}

impl<W: Write> Drop for Output<W> {
    fn drop(&mut self) {
        // Like `BufWriter`, this has nobody to report a failure to.
        let _ = self.flush();
    }
}
