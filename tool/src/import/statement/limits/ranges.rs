//! The range of a column's values or lengths. An end that the clauses leave open is guessed from the samples.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json};

use super::bounds::simply;
use super::clause::{Clause, SUBSCRIPT, quantity};
use super::spelling::alphabet;
use super::table::{Writer, is_kept};
use crate::input::model::format::Expression::{self, Number};
use crate::input::model::format::Operator::{Add, Max, Remainder, Subtract};
use crate::input::model::limits::rule::names;

impl Writer<'_> {
    /// Both ends, of a value or a length. A missing low end is 1 if the samples allow it.
    fn ends(
        &mut self,
        at: usize,
        seen: impl Iterator<Item = i128> + Clone,
    ) -> (Expression, Expression) {
        let total = self.clauses.iter().find_map(|clause| match clause {
            Clause::Formula(own, "total" | "sum", total)
                if *own == at && is_kept(self.columns, clause) =>
            {
                Some(total.clone())
            }
            _ => None,
        });
        let (low, high) = (
            self.bounds.end(at, false),
            self.bounds.end(at, true).or(total),
        );
        let least = seen.clone().min().unwrap_or(1).min(1);
        if high.is_none() || low.is_none() && least < 0 {
            self.guessed.insert(at);
        }
        let low = low.unwrap_or(Number(least));
        let most = seen.max().unwrap_or(10);
        (
            low.clone(),
            high.unwrap_or_else(|| simply(Number(most), Max, low)),
        )
    }

    pub(super) fn range(&self, at: usize, low: &Expression, high: &Expression) -> String {
        match low == high {
            true => self.spelt(at, low),
            false => format!("{}..={}", self.spelt(at, low), self.spelt(at, high)),
        }
    }

    pub(super) fn integers(&mut self, at: usize, is_permutation: bool) -> String {
        let column = &self.columns[at];
        let seen = column
            .tokens
            .iter()
            .filter_map(|token| token.parse::<i128>().ok());
        if let Some(count) = self.columns.count(at).filter(|_| is_permutation) {
            // Every order is made, so none can keep `p_i≠i` or `p_i≤i+1`.
            let is_of_place = |end| {
                self.bounds
                    .end(at, end)
                    .is_some_and(|it| names(&it).contains(&SUBSCRIPT))
            };
            let is_excepted = |it: &&Clause| matches!(it, Clause::Except(own, _) if *own == at);
            if is_of_place(false) || is_of_place(true) || self.clauses.iter().any(is_excepted) {
                self.guessed.insert(at);
            }
            let count = self.names.expression(count);
            return if seen.min() == Some(0) {
                format!("0..{count}")
            } else {
                format!("1..={count}")
            };
        }
        let also = self.clauses.iter().filter_map(|clause| match clause {
            Clause::Also(own, value) if *own == at => Some(*value),
            _ => None,
        });
        let also: BTreeSet<i128> = also.collect();
        let (mut low, high) = self.ends(at, seen.filter(|it| !also.contains(it)));
        // A tree or a simple graph has no loops anyway.
        let is_implied = |value: &Expression| {
            self.clauses.iter().any(|it| {
            matches!(it, Clause::Is(ends, "tree" | "simple") if ends.len() == 2 && ends[1] == at && quantity(ends[0]) == *value && is_kept(self.columns, it))
        })
        };
        let (mut step, mut except) = (String::new(), BTreeSet::new());
        for &clause in self.clauses.iter().filter(|it| is_kept(self.columns, it)) {
            match (clause, &low) {
                (Clause::Except(own, value), _) if *own == at && !is_implied(value) => {
                    _ = except.insert(self.spelt(at, value))
                }
                (Clause::Remainder(own, divisor @ 2.., left), _)
                    if *own == at && step.is_empty() =>
                {
                    // The first number from `low` on that leaves that much.
                    let short = simply(
                        Number(left + divisor * 1_000_000_007),
                        Subtract,
                        low.clone(),
                    );
                    low = simply(low, Add, simply(short, Remainder, Number(*divisor)));
                    step = format!(" step {divisor}");
                }
                _ => {}
            }
        }
        let ranges = also
            .iter()
            .map(i128::to_string)
            .chain([self.range(at, &low, &high) + &step]);
        let range = Vec::from_iter(ranges).join(", ");
        match except.is_empty() {
            true => range,
            false => format!("{range} except {}", Vec::from_iter(except).join(", ")),
        }
    }

    pub(super) fn reals(&mut self, at: usize) -> String {
        let seen = self.columns[at]
            .tokens
            .iter()
            .filter_map(|token| token.parse::<f64>().ok());
        let (least, most) = seen.fold((0.0, 1.0), |(low, high): (f64, f64), it| {
            (low.min(it), high.max(it))
        });
        let ends = [(false, least.floor()), (true, most.ceil())].map(|(is_high, guess)| {
            let stated = self.clauses.iter().find_map(|clause| match clause {
                Clause::RealEnd(own, side, end) if (*own, *side) == (at, is_high) => {
                    Some(end.clone())
                }
                _ => None,
            });
            let drawn = || self.bounds.end(at, is_high).map(|end| self.spelt(at, &end));
            stated.or_else(drawn).ok_or(format!("{guess:?}"))
        });
        if ends.iter().any(Result::is_err) {
            self.guessed.insert(at);
        }
        ends.map(|end| end.unwrap_or_else(|guess| guess))
            .join("..=")
    }

    pub(super) fn string(
        &mut self,
        at: usize,
        mut letters: Vec<String>,
        table: &mut Map<String, Json>,
    ) {
        let column = &self.columns[at];
        if letters.is_empty() {
            self.guessed.insert(at);
            letters.extend(
                column
                    .tokens
                    .iter()
                    .flat_map(|token| token.chars())
                    .map(String::from),
            );
            letters.extend(column.tokens.is_empty().then(|| "a-z".to_owned()));
        }
        table.insert("alphabet".into(), alphabet(&letters).into());
        let lengths = column
            .tokens
            .iter()
            .map(|token| token.chars().count() as i128);
        let is_letter = lengths.clone().max() == Some(1) && self.bounds.end(at, true).is_none();
        let length = match self.proposal.lengths.get(&column.spelling) {
            Some(length) => self.names.expression(length).to_string(),
            None if is_letter => return,
            None => {
                let (low, high) = self.ends(at, lengths);
                let low = if low == Number(0) { Number(1) } else { low };
                self.range(at, &low, &high)
            }
        };
        table.insert("length".into(), length.into());
    }
}
