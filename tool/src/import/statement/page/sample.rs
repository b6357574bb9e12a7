//! Telling a sample's own lines from the button before them and the explanation after them.

use super::copied;
use super::notation::DOUBT;
use super::parts::fence;
use crate::import::statement::phrases;

/// How far down an explanation is looked for.
const MAX_LINES: usize = 2000;
const MAX_FORMULA_LINES: usize = 100;

/// What may follow a sample that has no fence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Never,
    /// A paragraph, which has a blank line before or after it.
    Apart,
    /// Any prose: the judge's answers are never sentences.
    Anywhere,
}

/// A sample's text, and the lines that explain it.
pub fn split<'a>(lines: &'a [&'a str], remark: Remark) -> (String, &'a [&'a str]) {
    let is_button = |line: &str| line.len() < 12 && phrases::find("button", line.trim()).is_some();
    let start = (lines.iter().enumerate())
        .position(|(at, line)| !(line.is_empty() || at < 4 && is_button(line)));
    let lines = &lines[start.unwrap_or(lines.len())..];
    let (own, rest) = if let Some(opener) = lines.first().and_then(|line| fence(line)) {
        let end = lines[1..]
            .iter()
            .position(|line| fence(line) >= Some(opener));
        lines[1..].split_at(end.unwrap_or(lines.len() - 1))
    } else {
        let (own, rest) = lines.split_at(explanation(lines, remark).unwrap_or(lines.len()));
        let end = own.iter().rposition(|line| !line.trim().is_empty());
        (&own[..end.map_or(0, |last| last + 1)], rest)
    };
    let mut text = own.join("\n");
    text.extend((!text.is_empty()).then_some('\n'));
    // A page keeps a run of spaces with these.
    (text.replace('\u{a0}', " "), rest)
}

fn words(line: &str) -> usize {
    let is_word = |it: &&str| it.bytes().filter(u8::is_ascii_lowercase).count() > 1;
    line.split(' ').take(40).filter(is_word).count()
}

fn is_prose(line: &str) -> bool {
    let is_cut_off = line.ends_with(['.', ':', ' ', '(', ',']);
    !line.is_ascii() || words(line) >= if is_cut_off { 2 } else { 5 }
}

/// Where the explanation starts.
fn explanation(lines: &[&str], remark: Remark) -> Option<usize> {
    let lines = &lines[..lines.len().min(MAX_LINES)];
    if remark == Remark::Never {
        return None;
    }
    // Where the answer itself is a sentence, only a blank line and another script set prose apart.
    if is_prose(lines.first()?) {
        let is_other = |line: &str| !line.is_ascii() && lines[0].is_ascii();
        return lines
            .windows(2)
            .position(|it| it[0].is_empty() && is_other(it[1]));
    }
    let from =
        |start: usize| lines[start..lines.len().min(start + 2 * MAX_FORMULA_LINES)].join("\n");
    // One word, and then a formula.
    let opens = |at: usize| {
        remark == Remark::Anywhere
            && lines[at].ends_with(' ')
            && words(lines[at]) == 1
            && !lines[0].ends_with(' ')
            && copied::repeated(&from(at + 1)).is_some()
    };
    let at = (1..lines.len()).find(|&at| is_prose(lines[at]) || opens(at))?;
    let is_apart = lines[at - 1].is_empty() || lines[at..].contains(&"");
    if remark == Remark::Apart && !is_apart {
        return None;
    }
    // The sentence may begin with a formula, which a copy spreads over lines.
    let reaches = |&start: &usize| {
        let (before, text) = (lines[start..at].join("\n"), from(start));
        copied::repeated(&text).is_some_and(|(tex, rest)| {
            !tex.contains(DOUBT) && text.len() - rest.len() > before.len()
        })
    };
    let is_continued = at > 1 && lines[at].starts_with([' ', ',']) && !lines[at - 1].is_empty();
    let start = (at.saturating_sub(MAX_FORMULA_LINES).max(1)..at).find(reaches);
    Some(start.unwrap_or(at - usize::from(is_continued)).max(1))
}
