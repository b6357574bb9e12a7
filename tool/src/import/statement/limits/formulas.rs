//! From a chain of relations to clauses.

use serde_json::json;

use super::clause::{Clause, SUBSCRIPT, quantity};
use super::columns::Columns;
use super::relations::order_word;
use crate::import::statement::math::{Chain, Math};
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::rule::binary;

pub struct Translator<'a> {
    pub columns: &'a Columns,
    /// Whether the sentence says `i=j`, and so is about a matrix's diagonal.
    pub is_diagonal: bool,
    pub clauses: Vec<Clause>,
}

impl Translator<'_> {
    /// Adds what can be kept of `chain`, and says whether that is all of it.
    pub fn chain(&mut self, mut chain: Chain) -> bool {
        if self.spelt_number(&chain).is_some()
            || self.is_about_tags(&chain)
            || self.is_about_subscripts(&chain)
        {
            return true;
        }
        // In `|S|=|T|=N`, each is equal to the last.
        if chain.relations.len() > 1
            && chain.relations.iter().all(|it| *it == '=')
            && !chain.sides.contains(&vec![Math::Dots])
        {
            let last = chain.sides.split_off(chain.sides.len() - 1).concat();
            (chain.sides, chain.relations) = (vec![chain.sides.concat(), last], vec!['=']);
        }
        let mut is_whole = self.fold_run(&mut chain).is_some();
        let sides: Vec<Vec<Math>> = chain.sides.iter().map(|side| self.spread(side)).collect();
        for (pair, &relation) in sides.windows(2).zip(&chain.relations) {
            for left in &pair[0] {
                let set = match (relation, &pair[1][..]) {
                    ('∈', [Math::Set(terms)]) => Some(&terms[..]),
                    ('=', terms @ [Math::Number(_), _, ..]) => Some(terms),
                    _ => None,
                };
                is_whole &= match set {
                    Some(terms) => self.within(left, terms).is_some(),
                    None => pair[1].iter().fold(true, |all, right| {
                        self.relation(left, relation, right).is_some() & all
                    }),
                };
            }
        }
        is_whole
    }

    /// A range for what is read as a string: a number too long for any integer type, or a grid's digits.
    fn spelt_number(&mut self, chain: &Chain) -> Option<()> {
        let (low, names, high) = match &chain.sides[..] {
            [low, names, high] => (low.first()?, names, high.first()?),
            [names, high] => (&Math::Number(1), names, high.first()?),
            _ => return None,
        };
        let all = self
            .spread(names)
            .into_iter()
            .map(|it| self.column(&it).filter(|_| matches!(it, Math::Name(..))));
        let all: Vec<usize> = all.collect::<Option<_>>()?;
        let is_closed = chain.relations.iter().all(|it| *it == '≤');
        match (low, high) {
            (Math::Number(low @ 0..=9), Math::Number(high @ 1..=9))
                if is_closed && all.iter().all(|&at| self.columns[at].is_text) =>
            {
                let digits = Vec::from_iter((*low..=*high).map(|it| it.to_string()));
                self.clauses
                    .extend(all.iter().map(|&at| Clause::Letters(at, digits.clone())));
            }
            (Math::Number(least @ 0..=1), Math::Binary(ten, Operator::Power, digits))
                if **ten == Math::Number(10)
                    && matches!(**digits, Math::Number(_))
                    && (is_closed
                        || chain.relations == ['≤', '<']
                        || chain.relations == ['<']
                        || *least == 0 && chain.relations[0] == '<') =>
            {
                for at in all {
                    self.clauses.extend([
                        Clause::Letters(at, vec!["0-9".into()]),
                        Clause::AtMost(quantity(at), digits.expression()?),
                        Clause::Key(at, "first".into(), json!("1-9")),
                    ]);
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// Such as `1≤t_i≤2`, where the format spells out each kind of query.
    fn is_about_tags(&self, chain: &Chain) -> bool {
        let is_small = |term: &Math| matches!(term, Math::Number(0..=9));
        let terms = chain.sides.iter().flatten();
        let mut others = terms.filter(|it| {
            !is_small(it) && !matches!(it, Math::Set(all) if all.iter().all(is_small))
        });
        let is_tag = |term: &Math| matches!(term, Math::Name(name, _) if self.columns.resolve(name, &[]).is_empty());
        self.columns.has_choice && others.next().is_some_and(is_tag) && others.next().is_none()
    }

    /// The string whose length `term` is another name for.
    pub(super) fn measured(&self, term: &Math) -> Option<usize> {
        let Math::Name(name, _) = term else {
            return None;
        };
        self.columns
            .all
            .iter()
            .position(|it| it.length_name.as_ref() == Some(name))
    }

    /// The column of which `term` is the `first` or the `last` element.
    pub(super) fn edge(&self, term: &Math) -> Option<(usize, &'static str)> {
        let Math::Name(name, indices) = term else {
            return None;
        };
        let at = self
            .columns
            .spelt(name)
            .filter(|_| self.column(term).is_none())?;
        let count = self
            .columns
            .count(at)
            .filter(|_| !self.columns[at].is_text)?;
        match &indices[..] {
            [index] if index == "1" => Some((at, "first")),
            [index] if *index == count.to_string() => Some((at, "last")),
            _ => None,
        }
    }

    fn is_subscript(&self, term: &Math) -> bool {
        match term {
            Math::Name(name, indices) => {
                indices.is_empty()
                    && self.measured(term).is_none()
                    && self.columns.is_index(name)
                    && self.columns.spelt(name).is_none()
            }
            Math::Tuple(terms) => terms.iter().all(|term| self.is_subscript(term)),
            _ => false,
        }
    }

    /// Such as `1≤i≤N`, but not `1≤p_i<i`.
    fn is_about_subscripts(&self, chain: &Chain) -> bool {
        let mut terms = chain.sides.iter().flatten();
        if terms.clone().any(|term| matches!(term, Math::Bars(_))) && chain.relations == ['='] {
            return false;
        }
        let has_element = |term: &&Math| term.name().is_some_and(|it| !it.1.is_empty());
        let starts_with_element = chain
            .sides
            .iter()
            .take(2)
            .flatten()
            .any(|it| has_element(&it));
        // `j≤K_i` is about `j`, but `i≤A_i` is about `A`.
        let indices = terms.clone().filter_map(Math::name).flat_map(|it| it.1);
        let is_own = |term: &Math| {
            term.name()
                .is_some_and(|(name, _)| indices.clone().any(|it| it == name))
        };
        terms.any(|term| self.is_subscript(term) && !is_own(term)) && !starts_with_element
    }

    /// Makes `1≤A_i≤X` of `1≤A_1<A_2<…<A_N≤X`, and notes the order.
    fn fold_run(&mut self, chain: &mut Chain) -> Option<()> {
        let Some(dots) = chain.sides.iter().position(|side| side[..] == [Math::Dots]) else {
            return Some(());
        };
        let first = chain.sides.get(dots.checked_sub(1)?)?[0].clone();
        let is_own = |side: &Vec<Math>| {
            side[0].name().map(|it| it.0) == first.name().map(|it| it.0) && side[0].name().is_some()
        };
        let (from, to) = (
            chain.sides.iter().position(is_own)?,
            chain.sides.iter().rposition(is_own)?,
        );
        let column = self.column(&first.clone().generic())?;
        let order = *chain.relations.get(from).filter(|_| to > dots)?;
        self.clauses
            .push(Clause::Is(vec![column], order_word(order)?));
        chain.sides.splice(from..=to, [vec![first.generic()]]);
        chain.relations.drain(from..to);
        for (key, at, side) in [
            ("first", from.wrapping_sub(1), from.wrapping_sub(1)),
            ("last", from, from + 1),
        ] {
            if chain.relations.get(at) == Some(&'=') {
                let end = self.expression(&chain.sides[side][0])?;
                self.clauses.push(Clause::Formula(column, key, end));
                chain.relations[at] = if matches!(order, '≤' | '<') {
                    '≤'
                } else {
                    '≥'
                };
            }
        }
        Some(())
    }

    /// A term for each column that a side speaks of.
    fn spread(&self, side: &[Math]) -> Vec<Math> {
        let is_run = side.contains(&Math::Dots) && side[0].name().is_some();
        let mut terms = Vec::new();
        for term in side.iter().filter(|it| !is_run || **it != Math::Dots) {
            let is_element = term
                .name()
                .is_some_and(|(name, indices)| self.columns.resolve(name, indices).is_empty());
            let stem = |term: &Math| term.name().map(|it| it.0.to_owned());
            let has_twins = side.iter().filter(|it| stem(it) == stem(term)).count() > 1;
            let term = if (is_run || has_twins) && is_element {
                term.clone().generic()
            } else {
                term.clone()
            };
            let meant = term
                .name()
                .map(|(name, indices)| self.columns.resolve(name, indices));
            match meant.filter(|meant| meant.len() > 1) {
                Some(meant) => terms.extend(meant.iter().map(|&at| {
                    let name = Math::Name(self.columns[at].spelling.clone(), Vec::new());
                    if matches!(term, Math::Bars(_)) {
                        Math::Bars(Box::new(name))
                    } else {
                        name
                    }
                })),
                None => terms.push(term),
            }
        }
        terms.dedup();
        terms
    }

    pub(super) fn column(&self, term: &Math) -> Option<usize> {
        let (name, indices) = term.name()?;
        match self.columns.resolve(name, indices)[..] {
            [at] => Some(at),
            _ => None,
        }
    }

    pub(super) fn expression(&self, term: &Math) -> Option<Expression> {
        match term {
            Math::Number(number) => Some(Expression::Number(*number)),
            Math::Binary(left, operator, right) => Some(binary(
                self.expression(left)?,
                *operator,
                self.expression(right)?,
            )),
            Math::Name(name, _) if name == "i" && self.is_subscript(term) => {
                Some(Expression::Variable(SUBSCRIPT.into()))
            }
            _ if self.measured(term).is_some() => self.measured(term).map(quantity),
            Math::Bars(number) if matches!(**number, Math::Number(0..)) => number.expression(),
            _ => {
                let at = self.column(term)?;
                (self.columns[at].is_text == matches!(term, Math::Bars(_))).then(|| quantity(at))
            }
        }
    }

    fn within(&mut self, term: &Math, set: &[Math]) -> Option<()> {
        if let [low, .., Math::Dots, high] = set {
            return self
                .relation(low, '≤', term)
                .and(self.relation(term, '≤', high));
        }
        let values = set.iter().map(|value| match value {
            Math::Number(number) => Some(number.to_string()),
            Math::Name(word, _) if self.column(value).is_none() => Some(word.clone()),
            _ => None,
        });
        let (at, values) = (self.column(term)?, values.collect::<Option<_>>()?);
        let is_letter =
            self.columns[at].is_text && self.columns[at].tokens.iter().any(|it| it.len() > 1);
        self.clauses.push(if is_letter {
            Clause::Letters(at, values)
        } else {
            Clause::OneOf(at, values)
        });
        Some(())
    }
}
