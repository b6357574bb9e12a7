//! What else may be so of the input. A hint only narrows the limits, and is dropped without a word if a
//! sample contradicts it, since the legend speaks of more than the input.

use std::collections::BTreeSet;

use serde_json::json;

use super::MAX_SENTENCES;
use super::clause::{Clause, quantity};
use super::columns::Columns;
use super::sentence::{Reading, Section, with_literals};
use crate::import::statement::page::notation::marked;
use crate::import::statement::page::{Page, sentences};
use crate::import::statement::phrases;
use crate::input::model::limits::rule::names;

const MAX_HINTS: usize = 24;
/// The letters that mark a grid's start and goal.
const MARKS: &str = "SGTsgt";

/// The structures that the legend or the input section names, and the limits that it gives for the columns that are `open`.
pub fn of_legend(columns: &Columns, page: &Page, open: &BTreeSet<usize>) -> Vec<Vec<Clause>> {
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
        for hint in found {
            if !hint.is_empty() && !hints.contains(&hint) {
                hints.push(hint);
            }
        }
    }
    hints.truncate(MAX_HINTS);
    hints
}

/// For the string in column `at`, each earlier number that could be its length.
pub fn lengths(columns: &Columns, at: usize) -> Vec<Vec<Clause>> {
    let earlier = (0..at).rev().filter(|&it| columns.sees(at, it)).take(4);
    let both = |it| [(at, it), (it, at)].map(|(a, b)| Clause::AtMost(quantity(a), quantity(b)));
    earlier.map(|it| both(it).to_vec()).collect()
}

/// The letters of the samples, if the statement quotes them all. It may quote others for other ends.
pub fn quoted(columns: &Columns, page: &Page, at: usize) -> Option<Clause> {
    let text = with_literals(&[&page.input[..], &page.legend].concat().join(" "));
    let quoted: BTreeSet<String> = marked(&text, '`').into_iter().map(|it| it.1).collect();
    let letters = columns[at].tokens.iter().flat_map(|it| it.chars());
    let seen: BTreeSet<String> = letters.map(String::from).collect();
    let words = BTreeSet::from_iter(columns[at].tokens.iter().cloned());
    if words.len() > 1 && words.is_subset(&quoted) && !seen.is_subset(&quoted) {
        return Some(Clause::OneOf(at, Vec::from_iter(words)));
    }
    (seen.len() > 1 && seen.is_subset(&quoted)).then(|| Clause::Letters(at, Vec::from_iter(seen)))
}

/// A grid of few letters may have one start and one goal.
pub fn marks(columns: &Columns, at: usize) -> Vec<Clause> {
    let seen = BTreeSet::from_iter(columns[at].tokens.iter().flat_map(|it| it.chars()));
    let is_grid = columns.is_alone(at) && seen.contains(&'.') && seen.len() <= 8;
    let marks = MARKS.chars().filter(|it| is_grid && seen.contains(it));
    let once = |mark: char| Clause::Key(at, "count".into(), json!({ mark.to_string(): "1" }));
    marks.map(once).collect()
}
