//! What else may be so of the input. A hint only narrows the limits, and is dropped without a word if a
//! sample contradicts it, since the legend speaks of more than the input.

use std::collections::BTreeSet;

use serde_json::json;

use super::clause::{Clause, quantity};
use super::columns::Columns;
use super::sentence::{Reading, Section, with_literals};
use super::{MAX_SENTENCES, Reader, Test};
use crate::import::statement::page::notation::marked;
use crate::import::statement::page::{Page, sentences};
use crate::import::statement::phrases;
use crate::input::model::format::{Count, Expression};
use crate::input::model::limits::rule::names;

const MAX_HINTS: usize = 24;
/// The letters that fill a grid. Any other may mark one cell, such as the start.
const GROUND: &str = ".#*01";
/// Fewer values than this may show a pattern by chance.
const TELLING: usize = 6;

impl Reader<'_> {
    pub(super) fn add_hints(&self, kept: &mut Vec<Clause>) {
        let (columns, stated) = (&self.columns, kept.clone());
        let (entries, open) = self.table(kept);
        // The samples alone may not replace a stated range, and no hint may tie the test cases together.
        let has_places = |at: usize| {
            let count = columns.count(at).map(|it| self.names.expression(it));
            let limit = &entries.0[at].1;
            let range = limit.get("each").unwrap_or(limit);
            count.is_some_and(|it| *range == format!("1..={it}") || *range == format!("0..={it}-1"))
        };
        let is_case = |at: usize| {
            self.proposal.counts_cases
                && columns[at].home == Some(0)
                && columns[at].length.is_none()
        };
        let fits = |hint: &Clause, is_named: bool| match hint {
            Clause::Is(own, _) if is_case(own[0]) => false,
            Clause::Is(own, "permutation") if !is_named => {
                !open.contains(&own[0]) && has_places(own[0])
            }
            // Rows with no range of their own are left to a legend that says more of them.
            Clause::Is(own, "permutation") if open.contains(&own[0]) => {
                !(columns.is_alone(own[0]) && columns[own[0]].length.is_some())
            }
            _ => true,
        };
        for hint in of_legend(columns, self.page, &open) {
            // Where the input section says which list it is, the legend means no other.
            let is_placed = |it: &Clause| matches!((it, &hint[0]), (Clause::Is(_, word), Clause::Is(own, hinted)) if word == hinted && own.len() == 1);
            if !stated.iter().any(is_placed) && fits(&hint[0], true) {
                self.try_to_add(kept, &hint, Test::Generation);
            }
        }
        self.number_vertices(kept);
        for pattern in patterns(columns, self.page) {
            if fits(&pattern, false) {
                self.try_to_add(kept, &[pattern], Test::Generation);
            }
        }
        for at in (0..columns.all.len()).filter(|&at| columns[at].is_text) {
            let is_spelt = |it: &Clause| matches!(it, Clause::Letters(own, _) | Clause::OneOf(own, _) if *own == at);
            if !kept.iter().any(is_spelt) {
                let quoted = quoted(columns, self.page, at);
                self.try_to_add(kept, quoted.as_slice(), Test::Samples);
            }
            let lengths = lengths(columns, at);
            let is_known = |hint: &Vec<Clause>| hint.iter().all(|it| kept.contains(it));
            let is_long = columns[at].tokens.iter().any(|it| it.len() > 2);
            if is_long
                && !self.proposal.lengths.contains_key(&columns[at].spelling)
                && !lengths.iter().any(is_known)
            {
                // A number that counts something else is the length only if the words give no other.
                let is_open = self.table(kept).1.contains(&at);
                let is_free = |hint: &&Vec<Clause>| {
                    is_open
                        || (0..at).any(|it| {
                            !columns[it].is_count
                                && hint[0] == Clause::AtMost(quantity(at), quantity(it))
                        })
                };
                _ = lengths
                    .iter()
                    .filter(is_free)
                    .any(|it| self.try_to_add(kept, it, Test::Generation));
            }
            for mark in marks(columns, at) {
                self.try_to_add(kept, &[mark], Test::Generation);
            }
        }
    }
}

/// The structures that the legend or the input section names, and the limits that it gives for the columns that are `open`.
fn of_legend(columns: &Columns, page: &Page, open: &BTreeSet<usize>) -> Vec<Vec<Clause>> {
    let is_open = |clause: &Clause| match clause {
        Clause::AtMost(left, right) => {
            let named = [names(left), names(right)].concat();
            let last = named.iter().filter_map(|name| name.parse().ok()).max();
            last.is_some_and(|at| open.contains(&at))
        }
        Clause::RealEnd(at, ..) | Clause::OneOf(at, _) => open.contains(at),
        Clause::Letters(at, _) => open.contains(at) && columns[*at].is_text,
        _ => false,
    };
    // Pairs that are one fewer than the vertices are a tree, whatever the story calls it.
    let mut tree = Reading::new(columns, "", "legend", Section::Prose, &mut Vec::new());
    tree.fact("tree", &(0..0));
    tree.clauses
        .retain(|it| matches!(it, Clause::Is(_, "tree")));
    let mut hints: Vec<Vec<Clause>> = tree.clauses.into_iter().map(|it| vec![it]).collect();
    let has_lists = columns.all.iter().any(|it| it.is_repeated() || it.is_text);
    let last_line = columns
        .loops
        .iter()
        .map(|it| it.line.clone())
        .find(|it| it.len() > 1);
    for sentence in [&page.legend, &page.input]
        .into_iter()
        .flat_map(|it| sentences(it).into_iter().take(MAX_SENTENCES))
    {
        let read = |topic| {
            let mut recent = Vec::from_iter(last_line.clone().filter(|_| topic == "legend"));
            Reading::new(columns, sentence, topic, Section::Prose, &mut recent).clauses
        };
        let mut found = Vec::new();
        if has_lists && phrases::find("legend", sentence).is_some() {
            found.extend(read("legend").into_iter().map(|it| vec![it]));
        }
        if !open.is_empty() && sentence.contains(['$', '`']) {
            found.push(read("limit").into_iter().filter(is_open).collect());
        }
        if sentence.contains(['≤', '<', '≠']) && is_given(sentence) {
            let bounds = read("limit").into_iter().filter(is_between_columns);
            found.extend(bounds.map(|it| vec![it]));
        }
        for hint in found {
            if !hint.is_empty() && !hints.contains(&hint) {
                hints.push(hint);
            }
        }
    }
    hints.truncate(MAX_HINTS);
    hints
}

/// Whether a sentence of the legend tells of what is given, and not of what is sought.
fn is_given(sentence: &str) -> bool {
    phrases::find("given", sentence).is_some_and(|it| it.meaning != "no")
}

/// The input section has each name's own range, but may leave `a<b` to the legend.
fn is_between_columns(clause: &Clause) -> bool {
    match clause {
        Clause::AtMost(left, right) => !names(left).is_empty() && !names(right).is_empty(),
        _ => matches!(clause, Clause::Except(..)),
    }
}

/// What a story may imply and never say: a matching is a permutation, and distances are symmetric.
fn patterns(columns: &Columns, page: &Page) -> Vec<Clause> {
    let mut paragraphs = page.legend.iter().chain(&page.input);
    let is_network = paragraphs.any(|it| phrases::find("network", it).is_some());
    let mut found = Vec::new();
    for (at, column) in columns.all.iter().enumerate() {
        if column.is_text || column.is_count || column.tokens.len() < TELLING {
            continue;
        }
        let rows = column.home.map(|home| &columns.loops[home].count);
        let is_square = matches!((rows, &column.length), (Some(Count::Times(rows)), Some(length)) if rows == length);
        if is_square && is_network {
            found.push(Clause::Is(vec![at], "symmetric"));
            found.push(Clause::Formula(at, "diagonal", Expression::Number(0)));
        } else if !is_square && (column.length.is_some() || columns.is_alone(at)) {
            found.push(Clause::Is(vec![at], "permutation"));
        }
    }
    found
}

/// For the string in column `at`, each earlier number that could be its length.
fn lengths(columns: &Columns, at: usize) -> Vec<Vec<Clause>> {
    let earlier = (0..at).rev().filter(|&it| columns.sees(at, it)).take(4);
    let both = |it| [(at, it), (it, at)].map(|(a, b)| Clause::AtMost(quantity(a), quantity(b)));
    earlier.map(|it| both(it).to_vec()).collect()
}

/// The letters of the samples, if the statement quotes them all. It may quote others for other ends.
fn quoted(columns: &Columns, page: &Page, at: usize) -> Option<Clause> {
    let text = with_literals(&[&page.input[..], &page.legend].concat().join(" "));
    let quoted: BTreeSet<String> = marked(&text, '`').into_iter().map(|it| it.1).collect();
    let letters = columns[at].tokens.iter().flat_map(|it| it.chars());
    let seen: BTreeSet<String> = letters.map(String::from).collect();
    let words = BTreeSet::from_iter(columns[at].tokens.iter().cloned());
    if words.len() > 1 && words.is_subset(&quoted) && !seen.is_subset(&quoted) {
        return Some(Clause::OneOf(at, Vec::from_iter(words)));
    }
    // Two capitals, such as `B` and `W`, may be written as names are.
    let formulas = BTreeSet::from_iter(marked(&text, '$').into_iter().map(|it| it.1));
    let is_capital = |it: &String| it.bytes().all(|c| c.is_ascii_uppercase());
    let is_pair = seen.len() == 2 && seen.iter().all(is_capital) && seen.is_subset(&formulas);
    (is_pair || seen.len() > 1 && seen.is_subset(&quoted))
        .then(|| Clause::Letters(at, Vec::from_iter(seen)))
}

/// A grid of few letters may have one start and one goal.
fn marks(columns: &Columns, at: usize) -> Vec<Clause> {
    let seen = BTreeSet::from_iter(columns[at].tokens.iter().flat_map(|it| it.chars()));
    let is_grid =
        columns.is_alone(at) && seen.iter().any(|&it| ".#".contains(it)) && seen.len() <= 8;
    let marks = seen
        .into_iter()
        .filter(|&it| is_grid && !GROUND.contains(it));
    let once = |mark: char| Clause::Key(at, "count".into(), json!({ mark.to_string(): "1" }));
    marks.map(once).collect()
}
