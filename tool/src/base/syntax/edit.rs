//! Changing source text by its tokens, with every line left where it is.

use std::ops::Range;

use super::token::Token;

/// Byte ranges and what takes their place, in order.
pub type Edits = Vec<(Range<usize>, String)>;

pub fn apply(source: &str, edits: Edits) -> String {
    let mut text = source.to_owned();
    for (range, new) in edits.into_iter().rev() {
        let breaks = "\n".repeat(source[range.clone()].matches('\n').count());
        text.replace_range(range, &(new + &breaks));
    }
    text
}

pub fn start(token: &Token) -> usize {
    token.origin.offset as usize
}

pub fn end(token: &Token) -> usize {
    if !token.is_group() {
        return start(token) + token.text.len();
    }
    token.inner.last().map_or(start(token) + 1, end) + token.trail.len() + 1
}
