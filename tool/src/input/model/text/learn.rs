//! Holding a format's line breaks against real inputs, and learning them from those.

use std::fmt::Display;

use anyhow::{Result, bail};

use super::layout::Sink;
use super::{parse, write};
use crate::input::model::format::Format;
use crate::input::model::value::Input;

/// Past a blank line or two, a sample's layout is taken for an accident.
const MOST_BREAKS: usize = 3;

/// Breaks the lines of `format` where most of the `samples` do. One that does not fit is passed over.
///
/// A stated format keeps its breaks, and learns only of blank lines.
pub fn learn_lines(format: &mut Format, samples: &[impl AsRef<str>]) {
    let mut votes = vec![[0; MOST_BREAKS + 1]; format.layout.breaks.len()];
    for text in samples.iter().map(AsRef::as_ref) {
        if let Ok(input) = parse(format, text) {
            let mut poll = Poll {
                seen: breaks(text),
                gaps: Vec::new(),
                votes: &mut votes,
            };
            format.layout.walk(&format.items, &input, &mut poll);
        }
    }
    for (own, votes) in format.layout.breaks.iter_mut().zip(votes) {
        // A tie leaves it as it was.
        let most = (0..=MOST_BREAKS as u8).max_by_key(|&it| (votes[it as usize], it == *own));
        let most = most.expect("there are choices");
        if !format.is_stated || (most > 0 && *own > 0) {
            *own = most;
        }
    }
}

/// As [`parse`], but each line must hold just the tokens that `format` puts there. Blank lines aside.
pub fn parse_by_lines(format: &Format, text: &str) -> Result<Input> {
    let input = parse(format, text)?;
    let written = write(format, &input);
    let mut pairs = token_counts(text).zip(token_counts(&written));
    if let Some(((line, has), (_, wanted))) = pairs.find(|(given, own)| given.1 != own.1) {
        bail!("line {line} has {has} values, where the format has {wanted}");
    }
    Ok(input)
}

/// The number of each line that is not blank, from 1, and how many tokens it has.
fn token_counts(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let counts = text.lines().map(|line| line.split_whitespace().count());
    (1..).zip(counts).filter(|&(_, count)| count > 0)
}

/// For each token, how many line ends stand before it.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let mut last = 1;
    token_counts(text).flat_map(move |(line, count)| {
        let before = line - std::mem::replace(&mut last, line);
        std::iter::once(before).chain(std::iter::repeat_n(0, count - 1))
    })
}

struct Poll<'a, I> {
    seen: I,
    /// The gaps since the last token.
    gaps: Vec<usize>,
    /// For each gap, how often it held each number of line ends.
    votes: &'a mut [[usize; MOST_BREAKS + 1]],
}

impl<I: Iterator<Item = usize>> Sink for Poll<'_, I> {
    fn gap(&mut self, gap: usize) {
        self.gaps.push(gap);
    }

    fn token(&mut self, _: impl Display) {
        // Around something empty, gaps meet, and there is no telling which of them broke the line.
        if let (Some(breaks), [gap]) = (self.seen.next(), &self.gaps[..]) {
            self.votes[*gap][breaks.min(MOST_BREAKS)] += 1;
        }
        self.gaps.clear();
    }

    fn empty(&mut self, between: usize) {
        self.gaps.extend([between; 2]);
    }
}
