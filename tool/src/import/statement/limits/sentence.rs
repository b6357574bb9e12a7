//! From one sentence to clauses, by the rows of these topics, in this order:
//!
//! | Topic | A match |
//! |---|---|
//! | `[doubt]` | makes the sentence unread, with nothing kept: "`x=0` or `y=0`" |
//! | `[aside]` | is passed over: "if `t=1`". What holds under a condition is kept for all inputs, which only narrows them |
//! | `[limit]` | means facts, with `;` between them; see [`Reading::fact`] |
//! | `[letters]` | means letters or ranges of an alphabet, with spaces between them |
//! | `[filler]` | may be left over in a list of constraints, where nothing else may |
//! | `[alarm]` | may not be left over in prose, where anything else may |

use std::ops::Range;

use super::clause::{Clause, quantity};
use super::columns::Columns;
use super::formulas::Translator;
use crate::import::statement::math::{self, Chain, Math};
use crate::import::statement::page::notation::{joined, marked};
use crate::import::statement::phrases::{self, Hit};
use crate::input::model::format::{Count, Expression, Operator};

#[rustfmt::skip]
const PROMISES: [&str; 15] = [
    "distinct", "sorted", "increasing", "descending", "decreasing", "permutation", "symmetric", "balanced", "prime",
    "tree", "simple", "connected", "directed", "dag", "parents",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Constraints,
    Prose,
}

/// One sentence, as far as it is understood.
pub struct Reading<'a> {
    columns: &'a Columns,
    /// The sentence, less what has been understood.
    rest: String,
    /// The columns that it names, each list by its place. Those of earlier sentences come first, at 0.
    mentions: Vec<(usize, Vec<usize>)>,
    is_diagonal: bool,
    pub clauses: Vec<Clause>,
    /// The columns that it calls strings.
    pub strings: Vec<usize>,
    pub is_whole: bool,
}

impl<'a> Reading<'a> {
    /// `recent` holds the lists of columns that came up last, and gains this sentence's.
    pub fn new(
        columns: &'a Columns,
        sentence: &str,
        topic: &str,
        section: Section,
        recent: &mut Vec<Vec<usize>>,
    ) -> Self {
        let mut reading = Self {
            columns,
            rest: joined(sentence),
            mentions: recent.iter().map(|it| (0, it.clone())).collect(),
            is_diagonal: sentence.replace(' ', "").contains("i=j"),
            clauses: Vec::new(),
            strings: Vec::new(),
            is_whole: phrases::find("doubt", sentence).is_none(),
        };
        if reading.is_whole {
            reading.read(topic, section);
        }
        let kept = reading.mentions.len().saturating_sub(8);
        *recent = reading.mentions[kept..]
            .iter()
            .map(|it| it.1.clone())
            .collect();
        reading
    }

    fn read(&mut self, topic: &str, section: Section) {
        phrases::take("aside", &mut self.rest);
        let formulas = marked(&self.rest, '$');
        let (whole, hits) = (self.rest.clone(), phrases::take(topic, &mut self.rest));
        let mut last_end = None;
        for (span, formula) in &formulas {
            let named = self.named(formula);
            // A name that a phrase takes for a bound is not what the sentence is about.
            let is_bound = |hit: &Hit| hit.span.contains(&span.start) && hit.meaning.contains("it");
            let is_count = |&at: &usize| self.columns[at].is_count;
            if named.is_empty() || hits.iter().any(is_bound) && named.iter().all(is_count) {
                continue;
            }
            let between = last_end
                .replace(span.end)
                .map(|end| &whole[end..span.start]);
            match self.mentions.last_mut() {
                Some(last) if between.is_some_and(|it| phrases::find("and", it).is_some()) => {
                    last.1.extend(
                        named
                            .into_iter()
                            .filter(|it| !last.1.contains(it))
                            .collect::<Vec<_>>(),
                    );
                }
                _ => self.mentions.push((span.start + 1, named)),
            }
        }
        for hit in &hits {
            for fact in hit
                .meaning
                .split(';')
                .map(str::trim)
                .filter(|it| !it.is_empty())
            {
                self.is_whole &= self.fact(fact, &hit.span).is_some();
            }
        }
        for (span, formula) in marked(&self.rest, '$')
            .into_iter()
            .filter(|_| topic == "limit")
        {
            if formula.contains(['≤', '<', '=', '≠', '>', '≥', '∈']) {
                self.is_whole &= self.formula(&formula, &span).is_some();
            } else if self.named(&formula).is_empty() && !self.columns.is_index(&formula) {
                continue;
            }
            phrases::blank(&mut self.rest, span);
        }
        self.is_whole &= match section {
            Section::Prose => phrases::find("alarm", &self.rest).is_none(),
            Section::Constraints => {
                phrases::take("filler", &mut self.rest);
                !self
                    .rest
                    .contains(|c: char| c.is_alphanumeric() || c == '`')
            }
        };
    }

    /// The columns of a formula that only lists names.
    fn named(&self, formula: &str) -> Vec<usize> {
        match math::chains(formula, &self.columns.known()).as_deref() {
            Some([only, ..]) if only.relations.is_empty() => self.columns.listed(&only.sides[0]),
            _ => Vec::new(),
        }
    }

    /// The columns that `word` means, of those that `suit`: `it` is the nearest mention before
    /// `span` or else after it, `next` the other way round, and `all` every column.
    fn subjects(
        &self,
        word: &str,
        span: &Range<usize>,
        suits: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let every: Vec<usize> = (0..self.columns.all.len())
            .filter(|&at| suits(at))
            .collect();
        let (earlier, own) = self
            .mentions
            .split_at(self.mentions.partition_point(|it| it.0 == 0));
        let (before, after) = own.split_at(own.partition_point(|it| it.0 <= span.start));
        let order: Vec<_> = match word {
            "all" => return every,
            "it" => before.iter().rev().chain(after).collect(),
            "next" => after.iter().chain(before.iter().rev()).collect(),
            _ => return self.named(word),
        };
        let mut lists = order
            .into_iter()
            .chain(earlier.iter().rev())
            .map(|it| -> Vec<usize> { it.1.iter().copied().filter(|&at| suits(at)).collect() });
        let only = (every.len() == 1).then_some(every);
        lists
            .find(|list| !list.is_empty())
            .or(only)
            .unwrap_or_default()
    }

    /// The subjects of a phrase about strings. One of digits may have been taken for a number.
    fn string_subjects(&self, word: &str, span: &Range<usize>) -> Vec<usize> {
        match self.subjects(word, span, |at| self.columns[at].is_text) {
            none if none.is_empty() => self.subjects(word, span, |at| !self.columns[at].is_count),
            some => some,
        }
    }

    fn formula(&mut self, formula: &str, span: &Range<usize>) -> Option<()> {
        let mut translator = Translator {
            columns: self.columns,
            is_diagonal: self.is_diagonal,
            clauses: Vec::new(),
        };
        let mut is_whole = true;
        for Chain { sides, relations } in math::chains(formula, &self.columns.known())? {
            let sides = sides.into_iter().map(|side| {
                let terms = side.into_iter().map(|term| self.with_subjects(term, span));
                Some(terms.collect::<Option<Vec<_>>>()?.concat())
            });
            let sides = sides.collect::<Option<_>>()?;
            is_whole &= translator.chain(Chain { sides, relations });
        }
        self.clauses.append(&mut translator.clauses);
        is_whole.then_some(())
    }

    /// A term for each column that a word such as `it` stands for.
    fn with_subjects(&self, term: Math, span: &Range<usize>) -> Option<Vec<Math>> {
        let (word, in_bars) = match &term {
            Math::Sum(inner) => {
                let terms = self.with_subjects((**inner).clone(), span)?.into_iter();
                return Some(terms.map(|it| Math::Sum(Box::new(it))).collect());
            }
            _ => match term.name() {
                Some((word @ ("it" | "next" | "all"), _)) => (word, matches!(term, Math::Bars(_))),
                _ => return Some(vec![term]),
            },
        };
        let subjects = match in_bars {
            true => self.string_subjects(word, span),
            false => self.subjects(word, span, |at| !self.columns[at].is_text),
        };
        let terms = subjects.iter().map(|&at| {
            let name = Math::Name(self.columns[at].spelling.clone(), Vec::new());
            if in_bars {
                Math::Bars(Box::new(name))
            } else {
                name
            }
        });
        Some(terms.collect()).filter(|_| !subjects.is_empty())
    }

    /// A fact is a formula, or a word, its subjects, and perhaps `: ARGUMENT`. Subjects are a list of
    /// names, or a word that [`Self::subjects`] knows.
    ///
    /// | Word | The subjects |
    /// |---|---|
    /// | one of [`PROMISES`] | have that structure; a graph's needs no subjects |
    /// | `rows` | differ, taken together, from round to round |
    /// | `no_loops` | needs no subjects: an edge's ends differ |
    /// | `string` | are strings, though of digits |
    /// | `letters` | have the alphabet that the rest of the sentence gives |
    /// | `one_of` | are each one of the argument's values, or of the sentence's literals |
    /// | `remainder` | leave the argument's second number when divided by its first |
    /// | `set` | get the keys of the argument, which is JSON |
    fn fact(&mut self, fact: &str, span: &Range<usize>) -> Option<()> {
        let (head, argument) = fact.split_once(": ").unwrap_or((fact, ""));
        if head.contains(['≤', '<', '=', '≠', '>', '≥', '∈']) {
            return self.formula(fact, span);
        }
        let (word, who) = head.split_once(' ').unwrap_or((head, ""));
        if who.is_empty() {
            return self.graph(word);
        }
        let columns = self.columns;
        let subjects = match word {
            "string" | "letters" => self.string_subjects(who, span),
            "one_of" | "set" => self.subjects(who, span, |at| !columns[at].is_count),
            "remainder" | "prime" => self.subjects(who, span, |at| !columns[at].is_text),
            _ => self.subjects(who, span, |at| {
                !columns[at].is_count || word == "distinct" && who == "it"
            }),
        };
        let literals = match word {
            "letters" | "one_of" if argument.is_empty() => self.literals(),
            _ => argument.split(',').map(|it| it.trim().to_owned()).collect(),
        };
        let first = *subjects.first()?;
        if word == "rows" {
            let line = &columns.loops[columns[first].home?].line;
            let own = if subjects.len() > 1 { &subjects } else { line };
            self.clauses.push(Clause::Is(own.clone(), "distinct"));
            return Some(());
        }
        for (index, &at) in subjects.iter().enumerate() {
            let is_word = |token: &String| literals.contains(token);
            self.clauses.push(match word {
                "string" => {
                    self.strings.push(at);
                    continue;
                }
                "letters" | "one_of" if literals.is_empty() => return None,
                "one_of" if columns[at].tokens.iter().all(is_word) => {
                    Clause::OneOf(at, literals.clone())
                }
                "letters" | "one_of" => {
                    self.strings.push(at);
                    Clause::Letters(at, literals.clone())
                }
                "remainder" => Clause::Remainder(
                    at,
                    literals[0].parse().ok()?,
                    literals.get(1)?.parse().ok()?,
                ),
                "set" => {
                    let keys: serde_json::Map<_, _> = serde_json::from_str(argument).ok()?;
                    self.clauses.extend(
                        keys.into_iter()
                            .map(|(key, value)| Clause::Key(at, key, value)),
                    );
                    continue;
                }
                "distinct" if subjects.len() > 1 && columns[at].length.is_none() => {
                    let earlier = subjects[..index]
                        .iter()
                        .map(|&other| (other.min(at), other.max(at)));
                    self.clauses
                        .extend(earlier.map(|(low, high)| Clause::Except(high, quantity(low))));
                    continue;
                }
                _ => Clause::Is(vec![at], PROMISES.iter().find(|it| **it == word)?),
            });
        }
        Some(())
    }

    /// Takes the classes of letters and the literal texts out of the sentence.
    fn literals(&mut self) -> Vec<String> {
        let hits = phrases::take("letters", &mut self.rest);
        let mut found: Vec<String> = hits
            .iter()
            .flat_map(|it| it.meaning.split(' '))
            .map(Into::into)
            .collect();
        let is_digit = |it: &(_, String)| {
            it.1.split(',')
                .all(|it| it.trim().parse::<i8>().is_ok_and(|it| it < 10))
        };
        for (span, text) in marked(&self.rest, '`') {
            found.push(text);
            phrases::blank(&mut self.rest, span);
        }
        let digits = marked(&self.rest, '$').into_iter().filter(is_digit);
        for (span, text) in digits.filter(|_| found.is_empty()).collect::<Vec<_>>() {
            found.extend(text.split(',').map(|it| it.trim().to_owned()));
            phrases::blank(&mut self.rest, span);
        }
        found.retain(|it| !it.is_empty() && !it.contains(' '));
        found
    }

    fn graph(&mut self, word: &str) -> Option<()> {
        let is_one_less = |count: &Expression| matches!(count, Expression::Binary(_, Operator::Subtract, one) if **one == Expression::Number(1));
        let suits =
            |count: &Count| word != "tree" || matches!(count, Count::Times(it) if is_one_less(it));
        let edges = self.columns.edges().filter(|(it, _)| suits(&it.count));
        // Later loops of pairs are queries, but for a second tree.
        let edges: Vec<_> = edges.take(if word == "tree" { 2 } else { 1 }).collect();
        for &(_, [from, to]) in &edges {
            self.clauses.push(match word {
                "no_loops" => Clause::Except(to, quantity(from)),
                _ => Clause::Is(vec![from, to], PROMISES.iter().find(|it| **it == word)?),
            });
        }
        if edges.is_empty() && word == "tree" {
            let is_parents =
                |it: &super::columns::Column| it.length.as_ref().is_some_and(is_one_less);
            let at = self.columns.all.iter().position(is_parents)?;
            self.clauses.push(Clause::Is(vec![at], "parents"));
            return Some(());
        }
        edges.first().map(drop)
    }
}
