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
//!
//! A sentence outside the input section is read if it has a `[guarantee]` that does not mean `no`.
//! Prose is held to the rule for a list of constraints from a `[guarantee]` that means `onward`, and
//! all through an `[assertion]` that `[description]` misses or calls `no`. A count that `[counted]` follows
//! is not what a sentence is about, and a length is a string's only where the sentence is `[textual]`.
//! The words before the first phrase may be left over if `[head]` calls them `plain`: "all prices".

use std::ops::Range;

use super::clause::Clause;
use super::columns::Columns;
use super::formulas::Translator;
use crate::import::statement::math::{self, Chain, Math};
use crate::import::statement::page::notation::{joined, marked};
use crate::import::statement::phrases::{self, Hit};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Constraints,
    Prose,
}

/// One sentence, as far as it is understood.
pub struct Reading<'a> {
    pub(super) columns: &'a Columns,
    pub(super) sentence: String,
    /// The sentence, less what has been understood.
    pub(super) rest: String,
    /// The columns that it names, each list by its place. Those of earlier sentences come first, at 0.
    mentions: Vec<(usize, Vec<usize>)>,
    is_diagonal: bool,
    pub(super) has_condition: bool,
    pub clauses: Vec<Clause>,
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
        let rest = with_literals(&joined(sentence));
        let mut reading = Self {
            columns,
            sentence: rest.clone(),
            rest,
            mentions: recent.iter().map(|it| (0, it.clone())).collect(),
            is_diagonal: sentence.replace(' ', "").contains("i=j"),
            has_condition: false,
            clauses: Vec::new(),
            is_whole: true,
        };
        reading.read(topic, section);
        let kept = reading.mentions.len().saturating_sub(8);
        *recent = reading.mentions[kept..]
            .iter()
            .map(|it| it.1.clone())
            .collect();
        reading
    }

    fn read(&mut self, topic: &str, section: Section) {
        let guarantee = phrases::find("guarantee", &self.rest).filter(|it| it.meaning == "onward");
        let asides = phrases::take("aside", &mut self.rest);
        self.has_condition = asides.iter().any(|it| it.meaning == "condition");
        let formulas = marked(&self.rest, '$');
        let (whole, hits) = (self.rest.clone(), phrases::take(topic, &mut self.rest));
        if phrases::find("doubt", &self.rest).is_some() {
            self.is_whole = false;
            return;
        }
        let mut last_end = None;
        for (span, formula) in &formulas {
            let named = self.named(formula);
            // A name that a phrase takes for a bound is not what the sentence is about.
            let is_bound = |hit: &Hit| {
                let is_taken = ["≤", "<", "=", ": "]
                    .iter()
                    .any(|it| hit.meaning.contains(&format!("{it}{formula}")));
                hit.span.contains(&span.start) && is_taken
            };
            let is_count = |&at: &usize| self.columns[at].is_count;
            if named.is_empty()
                || hits.iter().any(is_bound)
                || named.iter().all(is_count)
                    && phrases::find("counted", &whole[span.end..]).is_some()
            {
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
        let is_bare = || {
            whole
                .split('$')
                .step_by(2)
                .any(|words| phrases::find("assertion", words).is_some())
                && phrases::find("description", &self.sentence).is_none_or(|it| it.meaning == "no")
        };
        let strict_from = match (section, guarantee) {
            (Section::Constraints, _) => 0,
            (_, Some(guarantee)) => guarantee.span.start,
            _ if topic == "limit" && is_bare() => 0,
            _ => self.rest.len(),
        };
        if let Some(hit) = hits.first().filter(|_| !self.clauses.is_empty())
            && let Some(head) = self.rest.get(strict_from..hit.span.start)
            && phrases::find("head", head).is_some_and(|it| it.meaning == "plain")
        {
            phrases::blank(&mut self.rest, strict_from..hit.span.start);
        }
        let (prose, mut strict) = (
            &self.rest[..strict_from],
            self.rest[strict_from..].to_owned(),
        );
        phrases::take("filler", &mut strict);
        self.is_whole &= phrases::find("alarm", prose).is_none()
            && !strict.contains(|c: char| c.is_alphanumeric() || c == '`');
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
    pub(super) fn subjects(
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
            "all" | "each" => return every,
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
    pub(super) fn string_subjects(&self, word: &str, span: &Range<usize>) -> Vec<usize> {
        match self.subjects(word, span, |at| self.columns[at].is_text) {
            none if none.is_empty() => self.subjects(word, span, |at| {
                !self.columns[at].is_count && self.columns[at].length.is_none()
            }),
            some => some,
        }
    }

    pub(super) fn formula(&mut self, formula: &str, span: &Range<usize>) -> Option<()> {
        if formula.contains("|it|") {
            let subjects = self.string_subjects("it", span);
            if subjects.iter().all(|&at| !self.columns[at].is_text) {
                if phrases::find("textual", &self.sentence).is_some() {
                    self.clauses.extend(subjects.into_iter().map(Clause::Text));
                    return None;
                }
                // The format has the length of an array.
                return formula.starts_with("|it|=").then_some(());
            }
        }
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
            false if self.columns.all.iter().all(|it| it.is_text) => {
                self.string_subjects(word, span)
            }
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
}

/// Makes `` `x` `` of `'x'` and of ``"`x`"``.
pub fn with_literals(sentence: &str) -> String {
    let is_quote = |c: &char| "'\"«»“”‘’".contains(*c);
    let letters: Vec<char> = sentence.chars().collect();
    let (mut done, mut rest, mut in_formula) = (String::new(), &letters[..], false);
    while let Some(&first) = rest.first() {
        let is_open = !in_formula && is_quote(&first) && !done.ends_with(char::is_alphanumeric);
        let from = usize::from(is_open);
        let literal = (rest.get(from) == Some(&'`'))
            .then(|| rest[from + 1..].iter().position(|c| *c == '`'))
            .flatten();
        let taken = match (literal, rest) {
            (Some(length), _) => {
                let end = from + length + 2;
                done.extend(&rest[from..end]);
                end + usize::from(is_open && rest.get(end).is_some_and(is_quote))
            }
            (_, [_, letter, closing, ..]) if is_open && is_quote(closing) && *letter != '$' => {
                done.extend(['`', *letter, '`']);
                3
            }
            _ => {
                in_formula ^= first == '$';
                done.push(first);
                1
            }
        };
        rest = &rest[taken..];
    }
    done
}
