//! The wording of statements, in one table for each language.
//!
//! A table has topics such as `[limit]`, each with rows of `pattern => meaning`, tried in order. A
//! pattern is a regular expression for text in the page's notation, in any letter case, where:
//!
//! | This | Matches |
//! |---|---|
//! | a space | any white space, or none |
//! | `{a}`, `{b}`, `{c}` | one formula, or a plain number |
//! | `{x}`, `{y}` | one or more formulas, joined by commas or the language's "and" |
//! | `{AHEAD}` | nothing; what follows must match, but is not taken |
//! | `{NAME}` in capitals | the pattern that the row `NAME => pattern` under `[define]` gives |
//!
//! A meaning may repeat what a small letter matched. The module that reads a topic says what its
//! meanings are.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex, RegexBuilder};

const ONE: &str = r"\$[^$]+\$|-?\d+";
const MANY: &str = r"\$[^$]+\$(?:\s*(?:,|、|{AND}|,\s*{AND})\s*\$[^$]+\$)*";

/// Each table, with a test of whether a character shows that a text is in its language.
type Language = (fn(char) -> bool, LazyLock<Table>);
static LANGUAGES: [Language; 3] = [
    (
        |c| ('가'..='힣').contains(&c),
        LazyLock::new(|| Table::new(include_str!("ko.txt"))),
    ),
    (
        |c| ('ぁ'..='鿿').contains(&c),
        LazyLock::new(|| Table::new(include_str!("ja.txt"))),
    ),
    (
        |_| true,
        LazyLock::new(|| Table::new(include_str!("en.txt"))),
    ),
];

struct Table(HashMap<&'static str, Vec<Row>>);

pub struct Row {
    pattern: Regex,
    pub meaning: &'static str,
}

/// A row that matched.
#[derive(Clone, Debug)]
pub struct Hit {
    pub span: Range<usize>,
    /// The row's meaning, with what it repeats filled in and no `$` left.
    pub meaning: String,
}

impl Table {
    fn new(text: &'static str) -> Self {
        let (mut topics, mut topic) = (HashMap::<_, Vec<_>>::new(), "");
        let mut defined: Vec<(String, String)> = Vec::new();
        for line in text
            .lines()
            .filter(|it| !it.is_empty() && !it.starts_with("# "))
        {
            let heading = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
            if let Some(name) = heading.filter(|it| it.bytes().all(|c| c.is_ascii_lowercase())) {
                topic = name;
                continue;
            }
            let (pattern, meaning) = line.rsplit_once(" => ").unwrap_or((line, ""));
            if topic == "define" {
                defined.push((format!("{{{pattern}}}"), format!("(?:{meaning})")));
                continue;
            }
            let mut pattern = pattern.replace("{AHEAD}", "(?<ahead>)");
            for (name, inner) in [("a", ONE), ("b", ONE), ("c", ONE), ("x", MANY), ("y", MANY)] {
                pattern = pattern.replace(&format!("{{{name}}}"), &format!("(?<{name}>{inner})"));
            }
            for (name, inner) in defined.iter().rev() {
                pattern = pattern.replace(name, inner);
            }
            let mut builder = RegexBuilder::new(&pattern.replace(' ', r"\s*"));
            let pattern = (builder.case_insensitive(true).build())
                .unwrap_or_else(|error| panic!("the row `{line}` is broken: {error}"));
            topics
                .entry(topic)
                .or_default()
                .push(Row { pattern, meaning });
        }
        Self(topics)
    }
}

impl Row {
    fn hit(&self, captures: &Captures) -> Hit {
        let mut meaning = self.meaning.to_owned();
        for name in self.pattern.capture_names().flatten() {
            let text = captures.name(name).map_or("", |it| it.as_str());
            let formulas: Vec<&str> = match text.contains('$') {
                true => text.split('$').skip(1).step_by(2).collect(),
                false => vec![text],
            };
            meaning = meaning.replace(&format!("{{{name}}}"), &formulas.join(","));
        }
        let mut span = captures.get(0).expect("a match has a span").range();
        span.end = captures.name("ahead").map_or(span.end, |it| it.start());
        Hit { span, meaning }
    }
}

/// The rows of a topic, in the languages that `text` may be in.
fn rows(topic: &str, text: &str) -> impl Iterator<Item = &'static Row> {
    let languages = LANGUAGES
        .iter()
        .filter(|(shows, _)| text.chars().any(shows));
    languages
        .flat_map(|(_, table)| table.0.get(topic))
        .flatten()
}

/// The first row of a topic that matches somewhere in `text`.
pub fn find(topic: &str, text: &str) -> Option<Hit> {
    rows(topic, text).find_map(|row| Some(row.hit(&row.pattern.captures(text)?)))
}

/// Every match of a topic's rows, in the text's order. Each is blanked out of `text`, which keeps
/// its length, so a later row sees only what the earlier ones left.
pub fn take(topic: &str, text: &mut String) -> Vec<Hit> {
    let mut hits = Vec::new();
    for row in rows(topic, text).collect::<Vec<_>>() {
        let from = hits.len();
        if row.pattern.is_match(text) {
            hits.extend(row.pattern.captures_iter(text).map(|it| row.hit(&it)));
        }
        hits[from..]
            .iter()
            .for_each(|hit| blank(text, hit.span.clone()));
    }
    hits.sort_by_key(|hit| hit.span.start);
    hits
}

/// `text` with each match of a topic's rows replaced by its meaning. A later row sees the result.
pub fn replaced(topic: &str, text: &str) -> String {
    let mut done = text.to_owned();
    for row in rows(topic, text) {
        if row.pattern.is_match(&done) {
            let hits = Vec::from_iter(row.pattern.captures_iter(&done).map(|it| row.hit(&it)));
            for hit in hits.into_iter().rev() {
                done.replace_range(hit.span, &hit.meaning);
            }
        }
    }
    done
}

pub fn blank(text: &mut String, span: Range<usize>) {
    text.replace_range(span.clone(), &" ".repeat(span.len()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_loads() {
        assert!(
            LANGUAGES
                .iter()
                .all(|(_, table)| table.0.contains_key("limit"))
        );
    }
}
