//! Telling a sample's own lines from the button before them and the explanation after them.

use super::copied;
use super::parts::fence;
use crate::import::statement::phrases;

/// How far down an explanation is looked for.
const MAX_LINES: usize = 2000;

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
    let opens = |line: &str| {
        remark == Remark::Anywhere
            && words(line) == 1
            && line.ends_with([' ', '('])
            && line.starts_with(|c: char| c.is_ascii_uppercase())
            && lines.last() == Some(&"")
    };
    let at = lines
        .iter()
        .position(|line| is_prose(line) || opens(line))?;
    let is_apart = lines[at - at.min(1)].is_empty() || lines[at..].contains(&"");
    if remark == Remark::Apart && !is_apart {
        return None;
    }
    // The sentence may begin with a formula, which a copy spreads over lines.
    let reaches = |start: &usize| {
        let before = lines[*start..at].join("\n");
        let text = format!(
            "{before}\n{}",
            lines[at..lines.len().min(at + 200)].join("\n")
        );
        copied::repeated(&text).is_some_and(|(_, rest)| text.len() - rest.len() > before.len())
    };
    let is_continued = at > 1 && lines[at].starts_with([' ', ',']) && !lines[at - 1].is_empty();
    let start = (at.saturating_sub(40).max(1)..at).find(reaches);
    Some(start.unwrap_or(at - usize::from(is_continued)).max(1))
}
