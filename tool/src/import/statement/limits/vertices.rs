//! The range of an edge's ends, where a statement takes it for granted.
//!
//! A row of `[pair]` shows that a line begins with two vertices, unless it means `no`. `[zero]` shows
//! that they are numbered from 0. A row of `[implied]` means a structure that the legend may hint at.

use super::clause::{Clause, quantity};
use super::{MAX_SENTENCES, Reader, Test};
use crate::import::statement::page::notation::marked;
use crate::import::statement::page::sentences;
use crate::import::statement::phrases;
use crate::input::model::format::Count;
use crate::input::model::format::Expression::{self, Number};
use crate::input::model::format::Operator::Subtract;
use crate::input::model::limits::rule::{binary, names};

impl Reader<'_> {
    pub(super) fn number_vertices(&self, kept: &mut Vec<Clause>) {
        if self.columns.edges().next().is_none() {
            return;
        }
        let open = self.table(kept).1;
        for (edges, [from, to]) in self.columns.edges() {
            // With a third name open too, the ends may be the last two.
            let unbounded = edges.line.iter().filter(|at| open.contains(at));
            if !unbounded.eq(&[from, to]) || !self.is_called_vertex(from) {
                continue;
            }
            let Some(count) = self.vertex_count(from, &edges.count) else {
                continue;
            };
            let mut paragraphs = self.page.legend.iter().chain(&self.page.input);
            let (low, high) = match paragraphs.any(|it| phrases::find("zero", it).is_some()) {
                true => (0, binary(count, Subtract, Number(1))),
                false => (1, count),
            };
            let range = |at| {
                [(Number(low), quantity(at)), (quantity(at), high.clone())]
                    .map(|(less, more)| Clause::AtMost(less, more))
            };
            if self.try_to_add(kept, &[range(from), range(to)].concat(), Test::Generation) {
                self.narrow_edges(kept, [from, to]);
            }
        }
    }

    /// A statement that leaves the range unsaid may leave more unsaid, so keep to what the samples show.
    fn narrow_edges(&self, kept: &mut Vec<Clause>, [from, to]: [usize; 2]) {
        let is = |word| Clause::Is(vec![from, to], word);
        if kept.contains(&is("tree")) {
            return;
        }
        self.try_to_add(
            kept,
            &[Clause::Except(to, quantity(from))],
            Test::Generation,
        );
        if self
            .columns
            .edges()
            .next()
            .is_some_and(|it| it.1 == [from, to])
        {
            let implied = phrases::take("implied", &mut self.page.legend.join(" "));
            for word in ["connected", "dag"] {
                if implied.iter().any(|it| it.meaning == word) {
                    self.try_to_add(kept, &[is(word)], Test::Generation);
                }
            }
        }
    }

    /// Whether the sentence that brings the column in, or the next, speaks of a pair of vertices.
    fn is_called_vertex(&self, at: usize) -> bool {
        let spelling = &self.columns[at].spelling;
        let mut input = sentences(&self.page.input);
        input.truncate(MAX_SENTENCES);
        let has_name = |sentence: &&str| {
            let formulas = marked(sentence, '$');
            let mut words = formulas
                .iter()
                .flat_map(|it| it.1.split([',', ' ', '_', '(']));
            words.any(|it| it == spelling)
        };
        let unnamed = self.proposal.unnamed.iter().find(|it| it.1 == *spelling);
        let first = unnamed.map(|it| it.0).or(input.iter().position(has_name));
        let own = Vec::from_iter(
            input
                .into_iter()
                .skip(first.unwrap_or(MAX_SENTENCES))
                .take(2),
        );
        phrases::find("pair", &own.join(" ")).is_some_and(|it| it.meaning != "no")
    }

    /// The `n` of `n-1` edges, or else the one earlier number that can count the vertices.
    fn vertex_count(&self, end: usize, edges: &Count) -> Option<Expression> {
        let columns = &self.columns;
        let Count::Times(edges) = edges else {
            return None;
        };
        if let Expression::Binary(count, Subtract, one) = edges
            && let (Expression::Variable(name), Number(1)) = (&**count, &**one)
        {
            return columns.spelt(name).map(quantity);
        }
        let mut earlier = Vec::from_iter((usize::from(self.proposal.counts_cases)..end).filter(
            |&at| {
                columns.sees(end, at)
                    && columns[at].home != columns[end].home
                    && !names(edges).contains(&columns[at].spelling.as_str())
            },
        ));
        if earlier.len() > 1 {
            let is_named = |at: usize| {
                self.proposal
                    .unnamed
                    .iter()
                    .all(|it| it.1 != columns[at].spelling)
            };
            earlier.retain(|&at| {
                is_named(at) && ["N", "n", "V"].contains(&columns[at].spelling.as_str())
            });
        }
        (earlier.len() == 1).then(|| quantity(earlier[0]))
    }
}
