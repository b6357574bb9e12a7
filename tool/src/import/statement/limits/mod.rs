//! Reading a statement's constraints into the `[input]` table.
//!
//! Each sentence gives clauses, and is understood whole or else unread. A limit may be narrower than
//! the statement's, since every input within it is still legal; it may never be wider in silence.
//!
//! The rows of `[synonym]` first put one wording for many, so that the other topics need only that one.

mod bounds;
mod clause;
mod columns;
mod facts;
mod formulas;
mod hints;
mod nouns;
mod ranges;
mod relations;
mod sentence;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod vertices;
#[cfg(test)]
mod wordings;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::Path;

use self::bounds::Bounds;
use self::clause::Clause;
use self::columns::Columns;
use self::nouns::Nouns;
use self::sentence::{Reading, Section};
use super::format::Proposal;
use super::page::{Page, sentences};
use super::phrases;
use super::rename::Names;
use crate::input::from_sketch::Sketch;
use crate::input::generate::{Size, generate};
use crate::input::model::limits::{Entries, Limits};
use crate::input::model::text;

/// Past this many sentences of a section, the rest is unread.
const MAX_SENTENCES: usize = 80;

/// A sentence that would bring the clauses past this many is unread.
const MAX_CLAUSES: usize = 200;
/// How much may go into trying clauses one by one, in bytes of samples. Past it, the rest is dropped.
const MAX_EFFORT: usize = 200_000;
/// What writing a clause's limit costs, in the same measure.
const CLAUSE_EFFORT: usize = 40;

/// One sentence's clauses.
struct Claim {
    /// What to list if they are dropped or are not all of it.
    text: String,
    clauses: Vec<Clause>,
    is_whole: bool,
}

/// What limits must pass.
#[derive(Clone, Copy)]
enum Test {
    /// Every sample meets them.
    Samples,
    /// An input can be made within them too, which takes far longer to learn.
    Generation,
}

struct Reader<'a> {
    page: &'a Page,
    proposal: &'a Proposal,
    columns: Columns,
    names: Names,
    format: Sketch,
    effort: Cell<usize>,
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
        effort: Cell::new(0),
    };
    // What a sentence means depends on the columns' kinds, and a later one may tell those.
    let mut claims = reader.stated();
    for _ in 0..2 {
        let clauses = claims.iter().flat_map(|it| &it.clauses);
        if !reader.columns.learn(&Vec::from_iter(clauses)) {
            break;
        }
        claims = reader.stated();
    }
    let Some(mut kept) = reader.those_that_hold(&claims) else {
        return (reader.format, Entries::default(), all_unread(page));
    };
    reader.add_hints(&mut kept);
    let (entries, mut guessed) = reader.table(&kept);
    // Where nothing bounds the test cases, as many as a sample has are legal.
    guessed.retain(|&at| at > 0 || !proposal.counts_cases);
    let is_kept = |it: &Clause| kept.contains(it) && table::is_kept(&reader.columns, it);
    claims.retain(|claim| !claim.is_whole || !claim.clauses.iter().all(is_kept));
    let mut unread: Vec<String> = claims.into_iter().map(|it| it.text).collect();
    let mut seen = BTreeSet::new();
    unread.retain(|text| seen.insert(text.clone()));
    unread.extend(guessed.iter().map(|&at| {
        let name = reader.names.get(&reader.columns[at].spelling);
        format!("no whole limit was found for {name}, so the samples gave a guess")
    }));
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
    /// The claims of the input section, the constraints, and the guarantees elsewhere.
    fn stated(&self) -> Vec<Claim> {
        let elsewhere = [&self.page.legend, &self.page.output];
        let mut guarantees = elsewhere.map(|it| sentences(it)).concat();
        guarantees.retain(|it| phrases::find("guarantee", it).is_some_and(|it| it.meaning != "no"));
        let (mut claims, input) = (Vec::new(), sentences(&self.page.input));
        let reworded = |sentence: &str| phrases::replaced("synonym", sentence);
        let earlier = Vec::from_iter(input.iter().take(MAX_SENTENCES).map(|it| reworded(it)));
        let earlier = Vec::from_iter(earlier.iter().map(String::as_str));
        for (section, is_input, all) in [
            (Section::Prose, true, input.clone()),
            (
                Section::Constraints,
                false,
                sentences(&self.page.constraints),
            ),
            (Section::Prose, false, guarantees),
        ] {
            let mut recent = Vec::new();
            for (index, sentence) in all.iter().enumerate() {
                let text = shown(sentence);
                if index == MAX_SENTENCES {
                    let text = text + " (and all that follows)";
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
                let unnamed = Some(unnamed).filter(|it| !it.is_empty());
                recent.extend(unnamed.clone());
                let nouns = Nouns {
                    columns: &self.columns,
                    proposal: self.proposal,
                    earlier: if is_input {
                        &earlier[..=index]
                    } else {
                        &earlier
                    },
                };
                let sentence = &match is_input {
                    true => nouns.named(earlier[index]),
                    false => nouns.named(&reworded(sentence)),
                };
                let reading = Reading::new(&self.columns, sentence, "limit", section, &mut recent);
                // The next sentence can speak of these only as "the numbers".
                recent.extend(unnamed);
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
        let mut room = MAX_CLAUSES;
        for claim in &mut claims {
            match room.checked_sub(claim.clauses.len()) {
                Some(left) => room = left,
                None => (claim.clauses, claim.is_whole) = (Vec::new(), false),
            }
        }
        claims
    }

    /// The clauses of all the claims, or else as many as hold together.
    fn those_that_hold(&self, claims: &[Claim]) -> Option<Vec<Clause>> {
        let all: Vec<Clause> = claims.iter().flat_map(|it| it.clauses.clone()).collect();
        if self.holds(&all, Test::Generation) {
            return Some(all);
        }
        [Test::Samples, Test::Generation]
            .into_iter()
            .find_map(|test| {
                let (mut kept, mut left) = (Vec::new(), Vec::from_iter(claims));
                // One may need a later one, as the range of a matrix needs that of its diagonal.
                for _ in 0..2 {
                    left.retain(|claim| !self.try_to_add(&mut kept, &claim.clauses, test));
                }
                let parts = left
                    .iter()
                    .filter(|it| it.clauses.len() > 1)
                    .flat_map(|it| &it.clauses);
                for part in parts.take(MAX_SENTENCES) {
                    self.try_to_add(&mut kept, std::slice::from_ref(part), test);
                }
                self.holds(&kept, Test::Generation).then_some(kept)
            })
    }

    fn try_to_add(&self, kept: &mut Vec<Clause>, more: &[Clause], test: Test) -> bool {
        if more.iter().all(|it| kept.contains(it)) {
            return true;
        }
        let before = kept.len();
        let bytes: usize = self.page.samples.iter().map(|it| it.input.len()).sum();
        let spent = self.effort.get();
        if spent > MAX_EFFORT {
            return false;
        }
        self.effort
            .set(spent + bytes + CLAUSE_EFFORT * (before + more.len()));
        kept.extend_from_slice(more);
        let holds = self.holds(kept, test);
        if !holds {
            kept.truncate(before);
        }
        holds
    }

    fn table(&self, clauses: &[Clause]) -> (Entries, BTreeSet<usize>) {
        let clauses = Vec::from_iter(clauses);
        let mut writer = table::Writer {
            columns: &self.columns,
            proposal: self.proposal,
            names: &self.names,
            clauses: &clauses,
            bounds: Bounds::new(&self.columns, &clauses),
            guessed: BTreeSet::new(),
        };
        (writer.entries(), writer.guessed)
    }

    fn holds(&self, clauses: &[Clause], test: Test) -> bool {
        self.test(&self.table(clauses).0, test).is_ok()
    }

    fn test(&self, entries: &Entries, test: Test) -> anyhow::Result<()> {
        let format = self.format.format(|name| entries.kind(name));
        let limits = Limits::new(&format, entries, Path::new(""))?;
        for sample in &self.page.samples {
            limits.check(&text::parse(&format, &sample.input)?)?;
        }
        match test {
            Test::Samples => Ok(()),
            Test::Generation => generate(&limits, 1, Size::Upto(4)).map(drop),
        }
    }
}
