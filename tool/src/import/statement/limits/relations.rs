//! From one relation between two terms to clauses.

use serde_json::json;

use super::clause::{Clause, quantity};
use super::formulas::Translator;
use super::spelling::short;
use crate::import::statement::math::Math;
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::rule::binary;

fn plus(expression: Expression, number: i128) -> Expression {
    match number {
        0 => expression,
        _ => binary(expression, Operator::Add, Expression::Number(number)),
    }
}

impl Translator<'_> {
    pub(super) fn relation(&mut self, left: &Math, relation: char, right: &Math) -> Option<()> {
        match relation {
            '≥' => return self.relation(right, '≤', left),
            '>' => return self.relation(right, '<', left),
            _ => {}
        }
        if let (Some((one, these)), Some((other, those))) = (left.name(), right.name())
            && one == other
            && these != those
            && let Some(at) = self.columns.spelt(one)
        {
            return self.among(at, these, relation, those);
        }
        match relation {
            '≤' => self.order(left, 0, right),
            '<' => self.order(left, 1, right),
            '=' => self.equal(left, right),
            '≠' => self.unequal(left, right),
            _ => None,
        }
    }

    /// A relation between two elements of one column.
    fn among(
        &mut self,
        at: usize,
        these: &[String],
        relation: char,
        those: &[String],
    ) -> Option<()> {
        let (this, that) = (these.last()?, those.last()?);
        let is_before =
            |one: &str, other: &str| other == format!("{one}+1") || one == format!("{other}-1");
        let word = match relation {
            '≠' if self.columns.is_index(this) && self.columns.is_index(that) => "distinct",
            '=' if these.len() == 2 && these.iter().eq(those.iter().rev()) => "symmetric",
            '≤' | '<' if is_before(this, that) => order_word(relation)?,
            '≤' if is_before(that, this) => order_word('≥')?,
            '<' if is_before(that, this) => order_word('>')?,
            _ => return None,
        };
        self.clauses.push(Clause::Is(vec![at], word));
        Some(())
    }

    fn order(&mut self, left: &Math, gap: i128, right: &Math) -> Option<()> {
        let number_in_bars = |term: &Math| match term {
            Math::Bars(inner) if self.expression(term).is_none() => Some((**inner).clone()),
            _ => None,
        };
        if let Some(inner) = number_in_bars(left) {
            let low = Math::Number(0).join(Operator::Subtract, right.clone());
            return self
                .order(&low, gap, &inner)
                .and(self.order(&inner, gap, right));
        } else if let (Math::Number(least), Some(inner)) = (left, number_in_bars(right)) {
            return match least + gap {
                ..=0 => Some(()),
                1 => self.unequal(&inner, &Math::Number(0)),
                _ => None,
            };
        } else if let Math::Sum(term) = left {
            return self.total(term, self.expression(right).map(|it| plus(it, -gap))?);
        }
        for (term, is_high, end) in [(left, true, right), (right, false, left)] {
            if let Some((at, key)) = self.edge(term) {
                let end = plus(self.expression(end)?, if is_high { -gap } else { gap });
                self.clauses.push(Clause::Edge(at, key, is_high, end));
                return Some(());
            }
            let Some(at) = self.column(term) else {
                continue;
            };
            let end = match end {
                Math::Real(text) => text.parse::<f64>().ok()?,
                Math::Number(number) if self.columns[at].is_real() => *number as f64,
                _ => continue,
            };
            // An open end moves in by more than any generated decimal.
            let inward = if is_high { -1e-3 } else { 1e-3 } * gap as f64;
            self.clauses
                .push(Clause::RealEnd(at, is_high, format!("{:?}", end + inward)));
            return Some(());
        }
        if let (Math::Binary(one, Operator::Multiply, other), Math::Number(most)) = (left, right)
            && let (Some(one), Some(other)) = (self.column(one), self.column(other))
            && self.columns.sees(one.max(other), one.min(other))
            && self.columns[one].home == self.columns[other].home
            && self.columns[one.max(other)].length.is_none()
        {
            let most = most.saturating_sub(gap);
            self.product("product", [one, other], most);
            return Some(());
        }
        let (left, right) = (self.expression(left)?, self.expression(right)?);
        self.clauses.push(Clause::AtMost(plus(left, gap), right));
        Some(())
    }

    fn product(&mut self, key: &str, mut factors: [usize; 2], most: i128) {
        factors.sort_unstable();
        let pair = json!([self.columns[factors[0]].spelling, short(most).to_string()]);
        self.clauses.push(Clause::Key(factors[1], key.into(), pair));
        // A factor may have no other bound.
        self.clauses
            .extend(factors.map(|at| Clause::AtMost(quantity(at), Expression::Number(most))));
    }

    fn total(&mut self, term: &Math, most: Expression) -> Option<()> {
        let clause = match (term, &most) {
            (Math::Tuple(terms), _) => {
                return terms.iter().try_for_each(|it| self.total(it, most.clone()));
            }
            (Math::Binary(one, Operator::Multiply, other), Expression::Number(most)) => {
                self.product(
                    "total_product",
                    [self.column(one)?, self.column(other)?],
                    *most,
                );
                return Some(());
            }
            // A sum of squares keeps to its bound if the values' sum keeps to the root.
            (Math::Binary(base, Operator::Power, power), Expression::Number(most))
                if **power == Math::Number(2) =>
            {
                Clause::Formula(
                    self.column(base)?,
                    "total",
                    Expression::Number(most.checked_isqrt()?),
                )
            }
            (Math::Binary(_, Operator::Add, _), Expression::Number(most)) => {
                let share = Expression::Number(most / term.leaves().len() as i128);
                return term
                    .leaves()
                    .iter()
                    .try_for_each(|leaf| self.total(leaf, share.clone()));
            }
            (_, Expression::Number(_)) => Clause::Formula(self.column(term)?, "total", most),
            _ => return None,
        };
        self.clauses.push(clause);
        Some(())
    }

    fn equal(&mut self, left: &Math, right: &Math) -> Option<()> {
        for (length, name) in [(left, right), (right, left)] {
            if let (Math::Bars(_), Math::Name(word, indices)) = (length, name)
                && indices.is_empty()
                && self.column(name).is_none()
            {
                let at = self
                    .column(length)
                    .filter(|&at| self.measured(name).is_none_or(|it| it == at))?;
                self.clauses.push(Clause::LengthName(at, word.clone()));
                return Some(());
            }
        }
        let clause = match left {
            Math::Sum(term) => Clause::Formula(self.column(term)?, "sum", self.expression(right)?),
            Math::Name(_, both) if both.len() == 2 && (both[0] == both[1] || self.is_diagonal) => {
                Clause::Formula(self.column(left)?, "diagonal", self.expression(right)?)
            }
            _ => return self.order(left, 0, right).and(self.order(right, 0, left)),
        };
        self.clauses.push(clause);
        Some(())
    }

    /// `(x,y)≠(a,b)`: what `y` may not be is `b` where `x=a`, and far out of its range elsewhere.
    fn other_point(&mut self, one: [&Math; 2], other: [&Math; 2]) -> Option<()> {
        let is_later = self.column(one[1]) > self.column(other[1]);
        let ([x, y], [a, b]) = if is_later { (one, other) } else { (other, one) };
        let apart = x.clone().join(Operator::Subtract, a.clone());
        let far = apart.join(Operator::Multiply, Math::Number(10_i128.pow(18)));
        let value = self.expression(&far.join(Operator::Add, b.clone()))?;
        self.clauses.push(Clause::Except(self.column(y)?, value));
        Some(())
    }

    fn unequal(&mut self, left: &Math, right: &Math) -> Option<()> {
        if let (Math::Tuple(these) | Math::Set(these), Math::Tuple(those) | Math::Set(those)) =
            (left, right)
        {
            let columns = self.columns.listed(these);
            if let (Math::Tuple(_), [x, y], [a, b]) = (left, &these[..], &those[..])
                && columns
                    .iter()
                    .all(|it| !self.columns.listed(those).contains(it))
            {
                return self.other_point([x, y], [a, b]);
            }
            if columns.is_empty()
                || columns != self.columns.listed(those)
                    && columns.iter().rev().ne(&self.columns.listed(those))
            {
                return None;
            }
            let is_ordered =
                matches!(left, Math::Tuple(_)) && columns == self.columns.listed(those);
            self.clauses.push(Clause::Is(
                columns,
                if is_ordered { "distinct" } else { "simple" },
            ));
            return Some(());
        }
        let (later, earlier) = match self.column(left) > self.column(right) {
            true => (left, right),
            false => (right, left),
        };
        let at = self.column(later).filter(|&at| !self.columns[at].is_text)?;
        self.clauses
            .push(Clause::Except(at, self.expression(earlier)?));
        Some(())
    }
}

pub fn order_word(relation: char) -> Option<&'static str> {
    let words = [
        ('≤', "sorted"),
        ('<', "increasing"),
        ('≥', "descending"),
        ('>', "decreasing"),
    ];
    words.iter().find(|it| it.0 == relation).map(|it| it.1)
}
