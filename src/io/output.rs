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
        Self {
            writer,
            pending: Vec::new(),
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
        let (upper, lower) = (value / GROUP, value % GROUP);
        if upper == 0 {
            return self.leading(lower);
        }
        if upper < GROUP {
            self.leading(upper);
        } else {
            self.leading(upper / GROUP);
            self.pending.extend_from_slice(&text(digits(upper % GROUP)));
        }
        self.pending.extend_from_slice(&text(digits(lower)));
    }

    /// Writes a number's first group of digits, without the zeros in front.
    #[inline(always)]
    fn leading(&mut self, group: u64) {
        let digits = digits(group);
        let zeros = (digits.trailing_zeros() as usize / 8).min(7);
        // Eight bytes are one store, where a varying number would be a call.
        self.pending.extend_from_slice(&text(digits >> (8 * zeros)));
        self.pending.truncate(self.pending.len() - zeros);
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

/// The eight digits of a number below 10^8, one to a byte, the first of them lowest.
#[inline(always)]
fn digits(group: u64) -> u64 {
    // Each step halves every part at once. At these sizes, `* 10_486 >> 20` divides by 100 and
    // `* 103 >> 10` by 10.
    let fours = (group / 10_000) | ((group % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | ((pairs - 10 * tens) << 8)
}

#[inline(always)]
fn text(digits: u64) -> [u8; 8] {
    (digits | (0x30 * EACH_BYTE)).to_le_bytes()
}
