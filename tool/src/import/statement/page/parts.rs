//! Cutting a text at its headings.

use anyhow::{Result, ensure};

use crate::import::statement::phrases;

const MAX_LINES: usize = 500_000;
/// The most lines that are compared with the headings.
const MAX_SHORT_LINES: usize = 10_000;

pub struct Part<'a> {
    /// As `[heading]` names it; `header` for what comes before the statement's first heading.
    pub kind: String,
    pub lines: Vec<&'a str>,
}

/// The length of the fence that `line` begins with.
pub fn fence(line: &str) -> Option<usize> {
    line.starts_with("```")
        .then(|| line.len() - line.trim_start_matches('`').len())
}

/// The parts, and whether their headings are Markdown's.
pub fn cut(text: &str) -> Result<(Vec<Part<'_>>, bool)> {
    ensure!(
        text.matches('\n').nth(MAX_LINES).is_none(),
        "this text has more than {MAX_LINES} lines; copy the statement alone"
    );
    let lines: Vec<&str> = text.lines().collect();
    let marked = match text.contains("\n#") {
        true => cut_at(&lines, true)?,
        false => Vec::new(),
    };
    match marked.len() > 2 {
        true => Ok((marked, true)),
        false => Ok((cut_at(&lines, false)?, false)),
    }
}

fn cut_at<'a>(lines: &[&'a str], needs_mark: bool) -> Result<Vec<Part<'a>>> {
    let mut cutter = Cutter::default();
    cutter.begin("header");
    let (mut open, mut tried, mut from) = (None, 0, 0);
    for (at, &line) in lines.iter().enumerate() {
        let first = line.as_bytes().first().copied().unwrap_or(b'0');
        if first == b'`'
            && let Some(length) = fence(line)
        {
            open = open.map_or(Some(length), |opener| (length < opener).then_some(opener));
        }
        if open.is_some()
            || line.len() > 80
            || first.is_ascii_digit()
            || needs_mark && first != b'#'
        {
            continue;
        }
        tried += 1;
        ensure!(
            tried <= MAX_SHORT_LINES,
            "this text has more than {MAX_SHORT_LINES} short lines of words; copy the statement alone"
        );
        let words = line.trim_matches(|c: char| c.is_whitespace() || "#*:：[]【】".contains(c));
        if let Some(kind) = cutter.kind(words, needs_mark, &lines[from..at]) {
            cutter.last().lines.extend(&lines[from..at]);
            if kind == "end" {
                return Ok(cutter.parts);
            }
            cutter.begin(&kind);
            from = at + 1;
            if kind == "legend" {
                cutter.leave_menus(line);
            }
        }
    }
    cutter.last().lines.extend(&lines[from..]);
    Ok(cutter.parts)
}

#[derive(Default)]
struct Cutter<'a> {
    parts: Vec<Part<'a>>,
    in_samples: bool,
    has_sections: bool,
    /// How the first sample's two headings are spelt, less their numbers.
    spellings: [Option<String>; 2],
}

impl<'a> Cutter<'a> {
    fn last(&mut self) -> &mut Part<'a> {
        self.parts.last_mut().expect("there is a part")
    }

    fn begin(&mut self, kind: &str) {
        self.in_samples |= kind.starts_with("sample");
        self.has_sections |= matches!(kind, "input" | "constraints" | "output");
        let (kind, lines) = (kind.to_owned(), Vec::new());
        self.parts.push(Part { kind, lines });
    }

    /// A site's menu may have the legend's heading too, so only the last one counts.
    fn leave_menus(&mut self, heading: &'a str) {
        if !self.has_sections {
            let before: Vec<Part> = self.parts.drain(1..self.parts.len() - 1).collect();
            for part in before {
                self.parts[0].lines.push(heading);
                self.parts[0].lines.extend(part.lines);
            }
        }
    }

    /// The kind of part that `words` begin here. Unmarked, they may be a line of a sample.
    fn kind(&mut self, words: &str, is_marked: bool, before: &[&str]) -> Option<String> {
        words.chars().next().filter(|it| it.is_alphabetic())?;
        let kind = phrases::find("heading", words)?.meaning;
        let is_capital = is_marked || !words.starts_with(|c: char| c.is_ascii_lowercase());
        let side = match kind.as_str() {
            "sample input" => 0,
            "sample output" => 1,
            "input" if self.in_samples => 0,
            "output" if self.in_samples => 1,
            _ if !is_capital => return None,
            _ if !is_marked && self.last().kind == "sample input" => return None,
            // An answer in English is likelier than none.
            _ if !is_marked
                && self.last().kind == "sample output"
                && words.is_ascii()
                && before.iter().all(|it| it.is_empty() || *it == "Copy") =>
            {
                return None;
            }
            "end" => return self.in_samples.then_some(kind),
            // The statement again in another language, or the site's menu.
            "legend" if self.in_samples && self.has_sections => return Some("end".to_owned()),
            _ => return Some(kind),
        };
        let spelling = words.replace(|c: char| !c.is_alphabetic(), "");
        let is_due = (self.last().kind == "sample input") == (side == 1);
        let is_alike = is_due && *self.spellings[side].get_or_insert(spelling.clone()) == spelling;
        (is_alike || is_marked || kind.starts_with("sample"))
            .then(|| ["sample input", "sample output"][side].to_owned())
    }
}
