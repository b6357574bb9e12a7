//! The `Debug` text of a value, at a cost that does not grow with its size.

use std::borrow::Cow;
use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

/// The longest text that a label shows.
const SHOWN_BYTES: usize = 40;
/// The time for all of one parameter's texts that turn out too long. A string is scanned to its
/// end before any of it is written, so bytes alone are no bound.
const PATIENCE: Duration = Duration::from_millis(500);

/// Writes the values of one parameter.
pub struct Writer {
    text: String,
    /// The most bytes of a text.
    limit: usize,
    /// The time spent on values that were too long, once there has been one.
    wasted: Option<Duration>,
}

impl Writer {
    pub fn new(limit: usize) -> Self {
        Self {
            text: String::new(),
            limit,
            wasted: None,
        }
    }

    /// Writes `value`, and says whether all of it is there.
    pub fn write(&mut self, value: Option<&dyn Debug>) -> bool {
        self.text.clear();
        let Some(value) = value else {
            self.text.push('_');
            return false;
        };
        if self.wasted > Some(PATIENCE) {
            self.text.push('…');
            return false;
        }
        let began = self.wasted.map(|_| Instant::now());
        let written = panic::catch_unwind(AssertUnwindSafe(|| write!(self, "{value:?}")));
        let is_whole = matches!(written, Ok(Ok(())));
        if !is_whole {
            self.text.push('…');
            *self.wasted.get_or_insert(Duration::ZERO) +=
                began.map_or(Duration::ZERO, |at| at.elapsed());
        }
        // This is how `finish_non_exhaustive` admits to leaving fields out.
        is_whole && !self.text.contains(" .. }")
    }

    pub fn whole(&self) -> &str {
        &self.text
    }

    pub fn short(&self) -> Cow<'_, str> {
        match start(&self.text, SHOWN_BYTES) {
            start if start.len() < self.text.len() => format!("{start}…").into(),
            all => all.into(),
        }
    }
}

impl Write for Writer {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let kept = start(piece, self.limit - self.text.len());
        self.text.push_str(kept);
        if kept.len() == piece.len() {
            return Ok(());
        }
        // After an error a collection still steps through all its items, so this leaves at once.
        if cfg!(panic = "unwind") && !std::thread::panicking() {
            panic::resume_unwind(Box::new(()));
        }
        Err(fmt::Error)
    }
}

fn start(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}
