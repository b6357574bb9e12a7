//! A statement's text, cut into its parts.

pub mod notation;
mod plain;

use anyhow::{Result, ensure};

use super::phrases;

/// A statement, with its sections in the [`notation`], a paragraph or list item to a line.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: Option<String>,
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
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

/// Each part's kind, as `[heading]` names it, and its lines.
fn parts(text: &str) -> Vec<(String, Vec<&str>)> {
    let mut parts = vec![("legend".to_owned(), Vec::new())];
    let (mut is_fenced, mut in_samples) = (false, false);
    for line in text.lines() {
        is_fenced ^= line.starts_with("```");
        let words = line.trim_start_matches('#').trim();
        let may_head = !is_fenced && (1..60).contains(&words.len());
        match may_head.then(|| phrases::find("heading", words)).flatten() {
            Some(heading) => {
                in_samples |= heading.meaning.starts_with("sample");
                let is_sample = in_samples && matches!(&*heading.meaning, "input" | "output");
                let kind = if is_sample { "sample " } else { "" };
                parts.push((kind.to_owned() + &heading.meaning, Vec::new()));
            }
            None => parts.last_mut().expect("there is a part").1.push(line),
        }
    }
    parts
}

/// A sample's text, and the lines that explain it.
fn sample<'a>(lines: &'a [&'a str], is_input: bool) -> (String, &'a [&'a str]) {
    let is_blank = |line: &&str| line.is_empty();
    let start = lines
        .iter()
        .position(|line| !is_blank(line))
        .unwrap_or(lines.len());
    let lines = &lines[start..];
    let (own, rest) = if lines.first().is_some_and(|line| line.starts_with("```")) {
        let end = lines[1..].iter().position(|line| line.starts_with("```"));
        lines[1..].split_at(end.unwrap_or(lines.len() - 1))
    } else {
        let is_prose =
            |line: &str| !line.is_ascii() || line.len() > 40 && line.ends_with(['.', ':']);
        let prose = lines
            .windows(2)
            .position(|pair| is_blank(&pair[0]) && is_prose(pair[1]));
        let (own, rest) = lines.split_at(prose.filter(|_| !is_input).unwrap_or(lines.len()));
        let end = own.iter().rposition(|line| !is_blank(line));
        (&own[..end.map_or(0, |last| last + 1)], rest)
    };
    (own.iter().flat_map(|line| [*line, "\n"]).collect(), rest)
}

fn paragraphs(lines: &[&str], is_plain: bool) -> Vec<String> {
    let mut done = Vec::new();
    for line in lines.iter().flat_map(|line| line.split("<br>")) {
        let line = line.trim().trim_start_matches('>').trim_start();
        let line = line.strip_prefix("- ").unwrap_or(line);
        let line = line
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&amp;", "&");
        if !line.is_empty() && !line.starts_with("```") {
            done.push(notation::line(&line.replace("**", ""), is_plain));
        }
    }
    done
}

impl Page {
    pub fn read(text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n");
        let is_plain = !text.contains("\n## ");
        let mut page = Self::default();
        for (kind, lines) in parts(&text) {
            let mut lines = &lines[..];
            let section = match kind.as_str() {
                "legend" => &mut page.legend,
                "input" => &mut page.input,
                "constraints" => &mut page.constraints,
                "output" => &mut page.output,
                "interaction" => &mut page.interaction,
                "sample input" => {
                    let (input, output) = (sample(lines, true).0, String::new());
                    page.samples.push(Sample { input, output });
                    continue;
                }
                "sample output" if !page.samples.is_empty() => {
                    let last = page.samples.len() - 1;
                    (page.samples[last].output, lines) = sample(lines, false);
                    &mut page.notes
                }
                _ => &mut page.notes,
            };
            section.extend(paragraphs(lines, is_plain));
        }
        ensure!(!page.samples.is_empty(), "this text has no samples");
        let title = text.lines().find(|line| !line.trim().is_empty());
        page.title = title.map(|line| line.trim_start_matches('#').trim().to_owned());
        Ok(page)
    }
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
