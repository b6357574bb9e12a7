//! Reading a statement's constraints into the `[input]` table.
//!
//! Each sentence gives clauses, and is understood whole or else unread. A limit may be narrower than
//! the statement's, since every input within it is still legal; it may never be wider in silence.

mod bounds;
mod clause;
mod columns;
mod formulas;
mod sentence;
mod table;

use std::collections::BTreeSet;
use std::path::Path;

use self::clause::Clause;
use self::columns::Columns;
use self::sentence::{Reading, Section};
use super::format::Proposal;
use super::page::notation::marked;
use super::page::{Page, sentences};
use super::phrases;
use super::rename::Names;
use crate::input::from_sketch::Sketch;
use crate::input::generate::{Size, generate};
use crate::input::model::limits::rule::names;
use crate::input::model::limits::{Entries, Limits};
use crate::input::model::text;

/// Past this many sentences of a section, the rest is unread.
const MAX_SENTENCES: usize = 80;

/// One sentence's clauses.
struct Claim {
    /// What to list if they are dropped or are not all of it; nothing for a hint from the legend.
    text: Option<String>,
    clauses: Vec<Clause>,
    is_whole: bool,
}

struct Reader<'a> {
    page: &'a Page,
    proposal: &'a Proposal,
    columns: Columns,
    names: Names,
    format: Sketch,
}

/// The format in its final names, its limits, and what is unread.
pub fn read(page: &Page, proposal: &Proposal) -> (Sketch, Entries, Vec<String>) {
    let mut names = Names::default();
    let mut reader = Reader {
        page,
        proposal,
        columns: Columns::new(proposal, page),
        format: names.sketch(&proposal.sketch),
        names,
    };
    // What a sentence means depends on which columns are strings, and a later one may tell.
    let (mut claims, mut strings) = reader.stated();
    strings.retain(|&at| !reader.columns[at].is_text && !reader.columns[at].is_count);
    if !strings.is_empty() {
        strings
            .iter()
            .for_each(|&at| reader.columns.all[at].is_text = true);
        claims = reader.stated().0;
    }
    let mut kept = reader.those_that_hold(&claims);
    let hints = reader.hints(&reader.table(&kept).1);
    for hint in &hints {
        reader.try_to_add(&mut kept, hint);
    }
    let (entries, guessed) = reader.table(&kept);
    let is_read = |claim: &&Claim| {
        let is_kept = kept.iter().any(|it| std::ptr::eq(*it, *claim));
        is_kept
            && claim.is_whole
            && claim
                .clauses
                .iter()
                .all(|it| table::is_kept(&reader.columns, it))
    };
    let unread = claims
        .iter()
        .filter(|it| !is_read(it))
        .filter_map(|it| it.text.clone());
    let mut unread: Vec<String> = unread.collect();
    unread.extend(guessed.iter().map(|&at| {
        let name = reader.names.get(&reader.columns[at].spelling);
        format!("no whole limit was found for {name}, so the samples gave a guess")
    }));
    if !reader.holds(&kept) {
        return (reader.format, Entries::default(), all_unread(page));
    }
    (reader.format, entries, unread)
}

/// Every sentence that looks like a constraint, for a statement whose format was not read.
pub fn all_unread(page: &Page) -> Vec<String> {
    let is_limit =
        |it: &&str| it.contains(['≤', '<', '≥', '>']) || phrases::find("alarm", it).is_some();
    let prose = sentences(&page.input).into_iter().filter(is_limit);
    let all = sentences(&page.constraints)
        .into_iter()
        .chain(prose)
        .take(MAX_SENTENCES);
    ["the input's format".to_owned()]
        .into_iter()
        .chain(all.map(shown))
        .collect()
}

fn shown(sentence: &str) -> String {
    sentence.replace('$', "")
}

impl Reader<'_> {
    /// The claims of the input section, the constraints and the legend's guarantees; and the columns
    /// that they call strings.
    fn stated(&self) -> (Vec<Claim>, Vec<usize>) {
        let mut guarantees = sentences(&self.page.legend);
        guarantees.retain(|it| phrases::find("guarantee", it).is_some());
        let (mut claims, mut strings) = (Vec::new(), Vec::new());
        for (section, is_input, all) in [
            (Section::Prose, true, sentences(&self.page.input)),
            (
                Section::Constraints,
                false,
                sentences(&self.page.constraints),
            ),
            (Section::Prose, false, guarantees),
        ] {
            let mut recent = Vec::new();
            for (index, sentence) in all.iter().enumerate() {
                let text = Some(shown(sentence));
                if index == MAX_SENTENCES {
                    let text = text.map(|it| it + " (and all that follows)");
                    claims.push(Claim {
                        text,
                        clauses: Vec::new(),
                        is_whole: false,
                    });
                    break;
                }
                let unnamed = self
                    .proposal
                    .unnamed
                    .iter()
                    .filter(|it| is_input && it.0 == index);
                let unnamed: Vec<usize> =
                    unnamed.filter_map(|it| self.columns.spelt(&it.1)).collect();
                recent.extend(Some(unnamed).filter(|it| !it.is_empty()));
                let reading = Reading::new(&self.columns, sentence, "limit", section, &mut recent);
                strings.extend(reading.strings);
                let Reading {
                    clauses, is_whole, ..
                } = reading;
                claims.push(Claim {
                    text,
                    clauses,
                    is_whole,
                });
            }
        }
        (claims, strings)
    }

    /// What else may be so: a structure that the legend names, and for the columns that are still
    /// `open`, a limit in the legend, or the letters that the statement quotes.
    fn hints(&self, open: &BTreeSet<usize>) -> Vec<Claim> {
        let hint = |clauses| Claim {
            text: None,
            clauses,
            is_whole: true,
        };
        let is_open = |clause: &Clause| match clause {
            Clause::AtMost(left, right) => {
                let named = [names(left), names(right)].concat();
                named
                    .iter()
                    .filter_map(|name| name.parse().ok())
                    .max()
                    .is_some_and(|at| open.contains(&at))
            }
            Clause::RealEnd(at, ..) | Clause::OneOf(at, _) | Clause::Letters(at, _) => {
                open.contains(at)
            }
            _ => false,
        };
        let (mut hints, mut recent) = (Vec::new(), Vec::new());
        for sentence in sentences(&self.page.legend).into_iter().take(MAX_SENTENCES) {
            let mut read = |topic| {
                Reading::new(&self.columns, sentence, topic, Section::Prose, &mut recent).clauses
            };
            hints.extend(read("legend").into_iter().map(|it| hint(vec![it])));
            if !open.is_empty() {
                hints.push(hint(read("limit").into_iter().filter(is_open).collect()));
            }
        }
        for &at in open.iter().filter(|&&at| self.columns[at].is_text) {
            for section in [&self.page.input, &self.page.legend] {
                let quoted = marked(&section.join(" "), '`').into_iter().map(|it| it.1);
                let letters: Vec<String> = quoted.filter(|it| it.len() == 1 && it != " ").collect();
                let is_known = |c| letters.contains(&String::from(c));
                if letters.len() > 1
                    && self.columns[at]
                        .tokens
                        .iter()
                        .all(|it| it.chars().all(is_known))
                {
                    hints.push(hint(vec![Clause::Letters(at, letters)]));
                    break;
                }
            }
        }
        hints.retain(|hint| !hint.clauses.is_empty());
        hints.truncate(MAX_SENTENCES);
        hints
    }

    /// All the claims, or else as many as hold together.
    fn those_that_hold<'c>(&self, claims: &'c [Claim]) -> Vec<&'c Claim> {
        let all: Vec<&Claim> = claims.iter().collect();
        if self.holds(&all) {
            return all;
        }
        let (mut kept, mut left) = (Vec::new(), all);
        // One may need a later one, as the range of a matrix needs that of its diagonal.
        for _ in 0..2 {
            left.retain(|claim| !self.try_to_add(&mut kept, claim));
        }
        kept
    }

    fn try_to_add<'c>(&self, kept: &mut Vec<&'c Claim>, claim: &'c Claim) -> bool {
        kept.push(claim);
        let holds = claim.clauses.is_empty() || self.holds(kept);
        kept.truncate(kept.len() - usize::from(!holds));
        holds
    }

    fn table(&self, claims: &[&Claim]) -> (Entries, BTreeSet<usize>) {
        let clauses: Vec<&Clause> = claims.iter().flat_map(|claim| &claim.clauses).collect();
        let mut writer = table::Writer {
            columns: &self.columns,
            proposal: self.proposal,
            names: &self.names,
            clauses: &clauses,
            guessed: BTreeSet::new(),
        };
        (writer.entries(), writer.guessed)
    }

    /// Whether every sample meets the claims' limits, and inputs can be made within them.
    fn holds(&self, claims: &[&Claim]) -> bool {
        self.test(&self.table(claims).0).is_ok()
    }

    fn test(&self, entries: &Entries) -> anyhow::Result<()> {
        let format = self.format.format(|name| entries.kind(name));
        let limits = Limits::new(&format, entries, Path::new(""))?;
        for sample in &self.page.samples {
            limits.check(&text::parse(&format, &sample.input)?)?;
        }
        generate(&limits, 1, Size::Upto(4)).map(drop)
    }
}
