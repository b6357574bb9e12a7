//! A statement's text, in any spelling, cut into its parts.

mod copied;
mod flattened;
mod header;
mod html;
mod markup;
pub mod notation;
mod parts;
mod plain;
mod sample;
#[cfg(test)]
pub(super) mod tests;

use anyhow::{Result, ensure};

use self::notation::Spelling;
use self::parts::Part;
use self::sample::Remark;

/// The longest text that is read.
pub const MAX_BYTES: usize = 4 << 20;
/// Of a section's prose, and of a paragraph. The longest real ones are half as long.
const MAX_SECTION_BYTES: usize = 12_000;
const MAX_PARAGRAPH_BYTES: usize = 3000;
const MAX_SAMPLES: usize = 100;
/// Past these, the search for a format and its limits would be slow.
const MAX_INPUT_BYTES: usize = 32 << 10;
const MAX_FORMULAS: usize = 500;

/// A statement, with its sections in the [`notation`], a paragraph or list item to a line.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: Option<String>,
    /// The title with the labels that the site puts beside it, such as "special judge".
    pub badges: String,
    pub url: Option<String>,
    /// The prefix of the built-in judge whose page this is.
    pub judge: Option<String>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub samples: Vec<Sample>,
    pub legend: Vec<String>,
    pub input: Vec<String>,
    pub constraints: Vec<String>,
    pub output: Vec<String>,
    pub interaction: Vec<String>,
    /// Hints, and what is said of the samples.
    pub notes: Vec<String>,
    /// What is known to be missing from the sections.
    pub gaps: Vec<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Page {
    pub fn read(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= MAX_BYTES,
            "this text is longer than 4 MiB; copy the statement alone"
        );
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let from_html =
            || html::markdown(&text).and_then(|(text, links)| Self::from_text(&text, Some(&links)));
        let from_text = || Self::from_text(&text, None);
        // A statement in text may quote HTML, and a fragment of HTML may begin with text.
        match (text.trim_start().starts_with('<'), text.contains("</")) {
            (true, _) => from_html().or_else(|error| from_text().map_err(|_| error)),
            (false, true) => from_text().or_else(|_| from_html()),
            (false, false) => from_text(),
        }
    }

    /// Whether the samples, and what is said of the input, are small enough to search for a format.
    pub fn is_searchable(&self) -> bool {
        let bytes: usize = self.samples.iter().map(|it| it.input.len()).sum();
        let marks = self
            .input
            .iter()
            .chain(&self.constraints)
            .map(|it| it.matches('$').count());
        bytes <= MAX_INPUT_BYTES && marks.sum::<usize>() <= 2 * MAX_FORMULAS
    }

    /// There are `links` if the text was HTML.
    fn from_text(text: &str, links: Option<&[String]>) -> Result<Self> {
        let (parts, is_markdown) = parts::cut(text)?;
        let mut page = Self::default();
        let opening = header::read(&mut page, &parts[0].lines, links.unwrap_or(&[]));
        if page.judge.is_none() && text.contains("예제 입력 1") {
            page.judge = Some("boj".to_owned());
        }
        let remarks = page.take_samples(&parts)?;
        let lines = |kind: &str| -> Vec<&str> {
            let own = parts.iter().filter(|it| it.kind == kind);
            own.flat_map(|it| &it.lines)
                .take(MAX_SECTION_BYTES)
                .copied()
                .collect()
        };
        let legend = Some(lines("legend")).filter(|it| !it.is_empty());
        let legend = legend.unwrap_or_else(|| opening.to_vec());
        let is_flat = !is_markdown && links.is_none();
        let [input, constraints, output, interaction] =
            ["input", "constraints", "output", "interaction"].map(lines);
        // Older statements have pictures for formulas. A figure has a line to itself.
        let has_picture = |line: &&str| line.trim_start().find("![").is_some_and(|at| at > 0);
        if input.iter().chain(&constraints).any(has_picture) {
            page.gaps.push("a formula that is only a picture");
        }
        let stated = [legend, input, constraints, output, interaction]
            .map(|it| prose(&it, is_flat, &mut page.gaps));
        let notes = prose(
            &[lines("notes"), remarks].concat(),
            is_flat,
            &mut Vec::new(),
        );

        let all = stated.concat();
        let has_powers = all.contains("0^") || all.contains("2^");
        let spelling = Spelling {
            is_plain: !is_markdown || !all.contains('$') || page.judge.as_deref() == Some("boj"),
            doubts_plain: is_flat || !has_powers && links.is_none(),
            doubts_marked: !has_powers && links.is_none(),
            arrays: match links.is_none() && !all.contains('_') && !all.contains('$') {
                true => flattened::arrays(&all),
                false => String::new(),
            },
        };
        [
            page.legend,
            page.input,
            page.constraints,
            page.output,
            page.interaction,
        ] = stated.map(|it| paragraphs(&it, &spelling));
        page.notes = paragraphs(&notes, &spelling);
        let sections = [&page.legend, &page.input, &page.output];
        ensure!(
            !page.samples.is_empty()
                || sections.iter().all(|it| !it.is_empty())
                || !page.legend.is_empty() && !page.interaction.is_empty(),
            "this text is no problem statement: it has no samples, and no sections on input and output; \
             select the problem's whole page and copy it again"
        );
        Ok(page)
    }

    /// Returns the lines that explain them. An input whose output is cut off is no sample.
    fn take_samples<'a>(&mut self, parts: &'a [Part<'a>]) -> Result<Vec<&'a str>> {
        let remark = match self.judge.as_deref() {
            Some("cf") => Remark::Never,
            Some("atcoder") => Remark::Anywhere,
            _ => Remark::Apart,
        };
        let mut remarks = Vec::new();
        for pair in parts.windows(2) {
            if pair[0].kind == "sample input" && pair[1].kind == "sample output" {
                ensure!(
                    self.samples.len() < MAX_SAMPLES,
                    "this text has more than {MAX_SAMPLES} samples; copy one statement alone"
                );
                let (input, _) = sample::split(&pair[0].lines, Remark::Never);
                let (output, rest) = sample::split(&pair[1].lines, remark);
                self.samples.push(Sample { input, output });
                remarks.extend(rest.iter().take(MAX_SECTION_BYTES));
            }
        }
        Ok(remarks)
    }
}

/// A section's text, in common characters and no longer than the limits.
fn prose(lines: &[&str], is_flat: bool, gaps: &mut Vec<&'static str>) -> String {
    let mut note = |gap| gaps.extend(Some(gap).filter(|it| !gaps.contains(it)));
    let mut text = String::new();
    for line in lines {
        if line.len() > MAX_PARAGRAPH_BYTES || text.len() >= MAX_SECTION_BYTES - 1 {
            note("a part of the statement that is too long to read");
            break;
        }
        text += &markup::characters(line);
        text.push('\n');
    }
    if !is_flat {
        return text;
    }
    let (text, has_holes) = copied::mended(&text);
    if has_holes {
        note("the formulas that this copy lacks; paste the page as HTML");
    }
    text
}

fn paragraphs(text: &str, spelling: &Spelling) -> Vec<String> {
    // A picture of the input may stand in a fence, with no `$`.
    let fenced = Spelling {
        is_plain: true,
        ..spelling.clone()
    };
    let (mut done, mut is_fenced) = (Vec::new(), false);
    for line in markup::lines(text) {
        if parts::fence(&line).is_some() {
            is_fenced ^= true;
        } else {
            let line = notation::line(&line, if is_fenced { &fenced } else { spelling });
            done.push(line.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    done.retain(|line| !line.is_empty());
    done
}

/// The sentences of some paragraphs. A remark in brackets stays with the sentence before it.
pub fn sentences(paragraphs: &[String]) -> Vec<&str> {
    let mut all = Vec::new();
    for paragraph in paragraphs {
        let (mut start, mut quote, mut depth) = (0, None, 0);
        for (at, letter) in paragraph.char_indices() {
            let end = at + letter.len_utf8();
            let rest = &paragraph[end..];
            match letter {
                '$' | '`' if quote.is_none() => quote = Some(letter),
                _ if quote == Some(letter) => quote = None,
                '(' | '（' => depth += 1,
                ')' | '）' => depth = 0.max(depth - 1),
                _ => {}
            }
            let own = &paragraph[start..end];
            let is_stop = matches!(letter, '。' | '．')
                || letter == '.'
                    && rest.starts_with(' ')
                    && !["..", "i.e.", "e.g.", " i.", " e."]
                        .iter()
                        .any(|it| own.ends_with(it))
                || matches!(letter, ')' | '$') && [". (", ". $("].iter().any(|it| own.contains(it));
            let has_remark = letter == '.' && (rest.starts_with(" (") || rest.starts_with(" $("));
            if is_stop && quote.is_none() && depth == 0 && !has_remark {
                all.push(own.trim());
                start = end;
            }
        }
        all.push(paragraph[start..].trim());
    }
    all.retain(|sentence| !sentence.is_empty());
    all
}
