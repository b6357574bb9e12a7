//! Cutting an input section's prose into the lines that it describes.
//!
//! The rows of `[cue]` mean:
//!
//! | Meaning | Says |
//! |---|---|
//! | `line` | a new line is described |
//! | `lines COUNT`, `lines` | so many lines that are alike, or some |
//! | `values COUNT` | so many values, on a line or one to a line |
//! | `cases` | what follows is one test case |
//! | nothing | the match is passed over, with the names in it |

use crate::import::statement::math::{self, Math};
use crate::import::statement::page::notation::{joined, marked};
use crate::import::statement::page::{Page, sentences};
use crate::import::statement::phrases;

const MAX_SENTENCES: usize = 60;

/// What is said of one line, or of lines that are alike.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// Its first sentence.
    pub sentence: usize,
    pub starts_case: bool,
    /// Whether there are several lines, and then their count as it is spelt.
    pub lines: Option<Option<String>>,
    /// The counts of values, as they are spelt.
    pub values: Vec<String>,
    pub mentions: Vec<Mention>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub name: String,
    pub indices: Vec<String>,
    /// The first and last subscript of `a_1,…,a_n`.
    pub run: Option<[String; 2]>,
    /// Whether it only occurs in a relation.
    pub is_weak: bool,
}

impl Passage {
    pub fn is_bare(&self) -> bool {
        self.values.is_empty() && self.mentions.is_empty()
    }
}

pub fn passages(page: &Page) -> Vec<Passage> {
    let mut all = vec![Passage::default()];
    let mut has_cases = false;
    for (index, sentence) in sentences(&page.input)
        .into_iter()
        .enumerate()
        .take(MAX_SENTENCES)
    {
        let mut text = joined(sentence);
        let cues = phrases::take("cue", &mut text)
            .into_iter()
            .map(|it| (it.span.start, Ok(it.meaning)));
        let formulas = marked(&text, '$')
            .into_iter()
            .map(|(span, it)| (span.start, Err(it)));
        let mut events: Vec<_> = cues.chain(formulas).collect();
        events.sort_by_key(|event| event.0);
        // "N and M are given on the first line" is about the line that it names.
        let first_cue = events
            .iter()
            .position(|it| it.1.as_ref().is_ok_and(|it| it.contains("line")));
        if let Some(at) = first_cue.filter(|_| all.len() == 1) {
            events[..=at].rotate_right(1);
        }
        for (_, event) in events {
            match event {
                Err(formula) => all
                    .last_mut()
                    .expect("there is one")
                    .mentions
                    .extend(mentions(&formula)),
                Ok(meaning) => meaning
                    .split(';')
                    .for_each(|cue| follow(cue.trim(), index, &mut all, &mut has_cases)),
            }
        }
    }
    for passage in &mut all {
        passage.mentions.sort_by_key(|mention| mention.is_weak);
    }
    all
}

fn follow(cue: &str, sentence: usize, all: &mut Vec<Passage>, has_cases: &mut bool) {
    let (word, count) = cue
        .split_once(' ')
        .map_or((cue, None), |(word, it)| (word, Some(it.to_owned())));
    let is_first = all.len() == 1;
    let last = all.last_mut().expect("there is one");
    let is_open = last.is_bare()
        && (last.sentence == sentence || is_first || last.starts_case && last.lines.is_none());
    let mut next = Passage {
        sentence,
        ..Passage::default()
    };
    match word {
        "values" => return last.values.extend(count),
        "cases" if *has_cases => return,
        "cases" => (next.starts_case, *has_cases) = (true, true),
        "lines" => next.lines = Some(count),
        "line" => {}
        _ => return,
    }
    if is_open && !is_first {
        last.starts_case |= next.starts_case;
        last.sentence = sentence;
        if last.lines.clone().flatten().is_none() {
            last.lines = next.lines.or(last.lines.take());
        }
    } else {
        all.push(next);
    }
}

/// The names of a formula, in order.
fn mentions(formula: &str) -> Vec<Mention> {
    let spaced = formula.replace(' ', ",");
    let is_list = formula
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || " _{}…".contains(c));
    let mut found = Vec::new();
    for chain in math::chains(if is_list { &spaced } else { formula }, &[]).unwrap_or_default() {
        for side in &chain.sides {
            add(side, !chain.relations.is_empty(), &mut found);
        }
    }
    found
}

fn add(terms: &[Math], is_weak: bool, found: &mut Vec<Mention>) {
    if let [Math::Name(name, first), .., Math::Name(other, last)] = terms
        && name == other
        && terms.contains(&Math::Dots)
        && let Some(at) = (0..first.len().min(last.len())).rfind(|&at| first[at] != last[at])
    {
        let mut indices = first.clone();
        let run = Some([indices.remove(at), last[at].clone()]);
        return found.push(Mention {
            name: name.clone(),
            indices,
            run,
            is_weak,
        });
    }
    for term in terms {
        match (term, term.name()) {
            (Math::Tuple(terms), _) => add(terms, is_weak, found),
            (_, Some((name, indices))) => found.push(Mention {
                name: name.to_owned(),
                indices: indices.to_vec(),
                run: None,
                is_weak: is_weak || matches!(term, Math::Bars(_)),
            }),
            _ => {}
        }
    }
}
