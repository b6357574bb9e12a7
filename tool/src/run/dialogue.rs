//! What two programs said to each other, in bounded memory.

use std::collections::VecDeque;

const HEAD_LINES: usize = 10;
const TAIL_LINES: usize = 30;
const LINE_BYTES: usize = 200;

/// One of the two programs in an interactive run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Solution,
    Interactor,
}

/// A line that one side sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Side,
    /// Without its line break. A long line is cut, and ends in `…`.
    pub text: String,
}

/// The start and the end of a dialogue.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub head: Vec<Line>,
    /// How many lines came between `head` and `tail`.
    pub omitted: u64,
    pub tail: VecDeque<Line>,
}

/// Builds a transcript from bytes as they arrive.
#[derive(Default)]
pub struct Recorder {
    transcript: Transcript,
    unfinished: [Vec<u8>; 2],
}

impl Recorder {
    pub fn record(&mut self, from: Side, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let text = piece.strip_suffix(b"\n");
            let line = &mut self.unfinished[from as usize];
            line.extend(
                text.unwrap_or(piece)
                    .iter()
                    .take(LINE_BYTES + 1 - line.len()),
            );
            if text.is_some() {
                self.end_line(from);
            }
        }
    }

    pub fn finish(mut self) -> Transcript {
        for from in [Side::Interactor, Side::Solution] {
            if !self.unfinished[from as usize].is_empty() {
                self.end_line(from);
            }
        }
        self.transcript
    }

    fn end_line(&mut self, from: Side) {
        let mut bytes = std::mem::take(&mut self.unfinished[from as usize]);
        if bytes.len() > LINE_BYTES {
            bytes.splice(LINE_BYTES.., "…".bytes());
        }
        let text =
            String::from_utf8_lossy(bytes.strip_suffix(b"\r").unwrap_or(&bytes)).into_owned();
        let Transcript {
            head,
            omitted,
            tail,
        } = &mut self.transcript;
        if head.len() < HEAD_LINES {
            return head.push(Line { from, text });
        }
        tail.push_back(Line { from, text });
        if tail.len() > TAIL_LINES {
            tail.pop_front();
            *omitted += 1;
        }
    }
}
