//! Cutting an input section's prose into the lines that it describes.
//!
//! The rows of `[numeral]` put digits for words. Then those of `[cue]` mean:
//!
//! | Meaning | Says |
//! |---|---|
//! | `line` | a new line is described |
//! | `lines COUNT`, `lines FIRST~LAST`, `lines` | so many lines that are alike, or some |
//! | `each` | the line that is being described is one of many |
//! | `values COUNT` | so many values, on a line or one to a line; `?` is a count that the words leave out |
//! | `string` | the line holds a string |
//! | `grid` | the lines are the rows of a matrix |
//! | `cases` | what follows is one test case |
//! | `remark` | the rest of the sentence explains, and gives no new value |
//! | `subscripts` | here `i` and `j` name values |
//! | `unfit` | no format can say this, as with a line of text that has spaces |
//! | nothing | the match is passed over, with the names in it |

use super::mention::{self, Mention};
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
    pub is_loop: bool,
    /// The numbers of its first and last line, as they are spelt.
    pub lines: Option<[String; 2]>,
    /// The counts of values, as they are spelt.
    pub values: Vec<String>,
    pub has_string: bool,
    pub is_grid: bool,
    /// Whether a cue has called it one line.
    pub is_line: bool,
    /// Whether `i` and `j` name values.
    pub reads_subscripts: bool,
    /// Those that are given come first.
    pub mentions: Vec<Mention>,
}

impl Passage {
    pub fn is_bare(&self) -> bool {
        self.values.is_empty() && self.mentions.is_empty()
    }

    pub fn is_counted_by_name(&self) -> bool {
        self.lines
            .as_ref()
            .is_some_and(|[_, last]| last.parse::<u32>().is_err())
    }
}

#[derive(Default)]
pub struct Prose {
    pub passages: Vec<Passage>,
    /// Every name of the input section, and those that a relation has anywhere.
    pub names: Vec<Mention>,
    /// Whether a remark is being read.
    in_remark: bool,
}

enum Event {
    Cue(String),
    Formula(String),
}

impl Prose {
    /// Gives nothing if no format can say what the words do.
    pub fn read(page: &Page) -> Option<Self> {
        let mut prose = Self {
            passages: vec![Passage::default()],
            ..Self::default()
        };
        let sections = [&page.input, &page.constraints, &page.legend];
        let formulas = sections
            .into_iter()
            .flatten()
            .flat_map(|it| marked(&joined(it), '$'));
        let relations = formulas.filter(|it| it.1.contains(['≤', '<', '≥', '>']));
        let bounded = Vec::from_iter(relations.flat_map(|it| mention::all_in(&it.1)));
        for (index, sentence) in sentences(&page.input)
            .into_iter()
            .enumerate()
            .take(MAX_SENTENCES)
        {
            if phrases::find("closing", sentence).is_some() && !prose.names.is_empty() {
                continue;
            }
            prose.in_remark = prose.last().mentions.iter().any(|it| it.is_given);
            for event in events(sentence, prose.passages.len() == 1) {
                match event {
                    Event::Formula(formula) => prose.mention(&formula, &bounded),
                    Event::Cue(cues) => cues
                        .split(';')
                        .try_for_each(|cue| prose.follow(cue.trim(), index))?,
                }
            }
        }
        if prose.passages.len() > 1 && prose.passages[0].is_bare() {
            prose.passages.remove(0);
        }
        for passage in &mut prose.passages {
            passage.mentions.sort_by_key(|mention| !mention.is_given);
        }
        prose.names.extend(bounded);
        Some(prose)
    }

    fn last(&mut self) -> &mut Passage {
        self.passages.last_mut().expect("there is one")
    }

    fn mention(&mut self, formula: &str, bounded: &[Mention]) {
        for mut mention in mention::all_in(formula) {
            self.names.push(mention.clone());
            let is_bare = mention.indices.is_empty() && mention.run.is_none();
            let is_bounded = |it: &Mention| it.name == mention.name && it.indices.is_empty();
            let is_subscript =
                ["i", "j"].contains(&&*mention.name) && !self.last().reads_subscripts;
            // A remark names all sorts of things, but only a value has a limit.
            if is_bare && (is_subscript || self.in_remark && !bounded.iter().any(is_bounded)) {
                continue;
            }
            mention.is_given &= !self.in_remark;
            self.last().mentions.push(mention);
        }
    }

    fn follow(&mut self, cue: &str, sentence: usize) -> Option<()> {
        let (word, count) = cue.split_once(' ').unwrap_or((cue, ""));
        let mut next = Passage {
            sentence,
            ..Passage::default()
        };
        match word {
            "unfit" => return None,
            "remark" => {
                self.in_remark |=
                    self.last().mentions.iter().any(|it| it.is_given) || count == "always"
            }
            "each" => self.last().is_loop = true,
            "grid" => self.last().is_grid = true,
            "string" => self.last().has_string = true,
            "subscripts" => self.last().reads_subscripts = true,
            "values" if self.in_remark && count.parse::<u32>().is_ok() => {}
            "values" => {
                self.in_remark = false;
                self.last().values.push(count.to_owned());
            }
            "cases" if self.passages.iter().skip(2).all(|it| !it.starts_case) => {
                next.starts_case = true;
                // "The next t lines hold the test cases" only announces them.
                if self.passages.len() == 3 && self.last().is_bare() && self.last().is_loop {
                    self.passages.pop();
                }
                self.begin(next);
            }
            "lines" | "line" => {
                let (first, last) = count.split_once('~').unwrap_or(("1", count));
                (next.is_loop, next.is_line) = (word == "lines", word == "line");
                next.lines = (!last.is_empty()).then(|| [first, last].map(Into::into));
                self.begin(next);
            }
            _ => {}
        }
        Some(())
    }

    /// Several cues may bring in one passage, as in "the first line of each test case".
    fn begin(&mut self, next: Passage) {
        self.in_remark = false;
        let is_first = self.passages.len() == 1;
        let last = self.last();
        let is_near = last.sentence == next.sentence || last.starts_case && !last.is_loop;
        let is_another =
            next.is_line && (last.is_line || last.lines.is_some() && !last.is_counted_by_name());
        if is_first || !last.is_bare() || !is_near || is_another {
            return self.passages.push(next);
        }
        last.sentence = next.sentence;
        last.starts_case |= next.starts_case;
        last.is_loop |= next.is_loop;
        last.is_line |= next.is_line;
        last.lines = last.lines.take().or(next.lines);
    }
}

/// A sentence's cues and formulas, in order.
fn events(sentence: &str, is_first: bool) -> Vec<Event> {
    let mut text = joined(sentence);
    for hit in phrases::take("numeral", &mut text).into_iter().rev() {
        text.replace_range(hit.span, &hit.meaning);
    }
    let cues = phrases::take("cue", &mut text).into_iter();
    let cues = cues.map(|it| (it.span.start, Event::Cue(it.meaning)));
    let formulas = marked(&text, '$').into_iter();
    let mut events =
        Vec::from_iter(cues.chain(formulas.map(|(span, it)| (span.start, Event::Formula(it)))));
    events.sort_by_key(|event| event.0);
    // "N and M are given on the first line" is about the line that it names.
    let is_line = |event: &(_, Event)| matches!(&event.1, Event::Cue(it) if it.starts_with("line"));
    if let Some(at) = events.iter().position(is_line).filter(|_| is_first) {
        events[..=at].rotate_right(1);
    }
    events.into_iter().map(|it| it.1).collect()
}
