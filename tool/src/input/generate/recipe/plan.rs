//! A recipe as a [`Maker`] follows it.

use super::super::MOST_VALUES;
use super::super::form::Form;
use super::super::maker::{Made, Maker};
use super::super::style::Position;
use super::family::Family;
use super::knobs::{Listing, first_id};
use crate::input::model::limits::Domain;
use crate::input::model::limits::rule::{Array, Length, Rule, RuleNode};

/// What is settled for one set of numbers.
#[derive(Clone, Default)]
pub struct Part {
    pub family: Option<Family>,
    pub form: Option<Form>,
    pub listing: Listing,
    pub rare: Vec<i128>,
    /// What the scale lowers its range to.
    pub cap: Option<i128>,
    /// The end of its range before the cap, and its value, when it was first read.
    pub first: Option<(i128, i128)>,
    /// The range and the last result of a family that takes long, for even and for odd places.
    known: [Option<([i128; 2], i128)>; 2],
}

pub struct Plan {
    /// By the id of a set. The last is for words.
    pub parts: Vec<Part>,
    /// Those of the array that is being made.
    pub form: Option<Form>,
    pub listing: Listing,
}

impl<'a> Maker<'a> {
    pub fn turn_to(&mut self, array: &Array) {
        if let Some((plan, id)) = self.plan.as_mut().zip(first_id(&array.element)) {
            (plan.form, plan.listing) = (plan.parts[id].form, plan.parts[id].listing);
        }
    }

    /// Whether a recipe gives the set `id` other values than random ones.
    pub fn has_pattern(&self, id: usize) -> bool {
        let family = self.plan.as_ref().and_then(|plan| plan.parts[id].family);
        family.is_some_and(|family| family != Family::Random)
    }

    /// The recipe's number for the set `id`, if there is a recipe.
    pub fn planned(&mut self, id: usize, domain: &Domain) -> Option<i128> {
        let part = &self.plan.as_ref()?.parts[id];
        let outlook = self.limits.outlooks().get(id);
        let mut top = domain.nth(i128::MAX);
        if let Some(rounds) = outlook.and_then(|it| it.full_rounds)
            && (part.family == Some(Family::Fitting) || top > MOST_VALUES as i128)
        {
            top = top.min(rounds.max(1));
        }
        let (least, most) = (domain.nth(0), part.cap.map_or(top, |cap| cap.min(top)));
        let lowered = (Some(most) != domain.last()).then(|| domain.within(least, most.max(least)));
        // Lone neighbours take turns, as the places of an array do.
        let mut place = self.place.unwrap_or((0, 1));
        if part.family == Some(Family::Fibonacci) {
            place.0 = id;
        }
        let number = self.by_family(id, lowered.as_ref().unwrap_or(domain), place, (0, 1));
        self.plan.as_mut()?.parts[id]
            .first
            .get_or_insert((top, number));
        Some(number)
    }

    /// The recipe's numbers for an array whose elements all have the set `id`.
    pub fn planned_array(
        &mut self,
        id: usize,
        domain: &Domain,
        length: usize,
        is_distinct: bool,
    ) -> Option<Vec<i128>> {
        let part = &mut self.plan.as_mut()?.parts[id];
        let (least, top) = (domain.nth(0), domain.nth(i128::MAX));
        part.first.get_or_insert((top, top));
        let needed = if is_distinct { length as i128 } else { 1 };
        let mut domain = domain.within(least, part.cap.unwrap_or(top).max(domain.nth(needed - 1)));
        if domain.count() < needed {
            return None;
        }
        if domain.count() >= needed + part.rare.len() as i128 {
            part.rare.iter().for_each(|&rare| domain.remove(rare));
        }
        let row = self.place.unwrap_or((0, 1));
        let numbers = (0..length).map(|at| self.by_family(id, &domain, (at, length), row));
        let mut numbers: Vec<_> = numbers.collect();
        if is_distinct {
            Family::set_apart(&domain, &mut numbers);
        }
        Some(numbers)
    }

    fn by_family(&mut self, id: usize, domain: &Domain, place: Position, row: Position) -> i128 {
        let part = self.plan.as_mut().map(|plan| &mut plan.parts[id]);
        let Some((Some(family), known)) = part
            .filter(|_| !self.is_searching)
            .map(|part| (part.family, &mut part.known[place.0 % 2]))
        else {
            return Family::Random.pick(domain, place, row, &mut self.random);
        };
        if !family.is_arithmetic() {
            return family.pick(domain, place, row, &mut self.random);
        }
        // A range that moves from place to place keeps its number while that is in its upper half.
        let range = [domain.nth(0), domain.nth(i128::MAX)];
        match *known {
            Some((same, number)) if same == range => number,
            Some((_, number)) if number >= range[1] / 2 && domain.contains(number) => number,
            _ => {
                let number = family.pick(domain, place, row, &mut self.random);
                known.insert((range, number)).1
            }
        }
    }

    /// Chooses only the first element of each array and loop. It gives about how many values the
    /// whole input would have.
    pub fn rehearse(&mut self, nodes: &'a [RuleNode]) -> Made<f64> {
        let mark = self.scope.mark();
        let mut values = 0.0;
        for node in nodes {
            values += match node {
                RuleNode::Variable { rule, .. } => self.rehearse_rule(rule)?,
                RuleNode::Repeat { count, index, body } => {
                    self.rehearse_first(count, index, |maker| maker.rehearse(body))?
                }
                RuleNode::Choice { arms, .. } => {
                    let arms = arms.iter().filter_map(|arm| self.rehearse(&arm.1).ok());
                    arms.fold(0.0, f64::max)
                }
            };
        }
        self.scope.forget(mark);
        Ok(values)
    }

    fn rehearse_rule(&mut self, rule: &'a Rule) -> Made<f64> {
        match rule {
            Rule::Integer(set) => self.integer(set).map(|_| 1.0),
            Rule::Char(_) | Rule::Float(_) | Rule::Word(_) => Ok(1.0),
            Rule::Tuple(fields) => fields.iter().map(|it| self.rehearse_rule(it)).sum(),
            Rule::Text(array) | Rule::Array(array) => {
                self.rehearse_first(&array.length, &array.index, |maker| {
                    match maker.rehearse_rule(&array.element) {
                        // A structure chooses its own values, where one at a time may find none.
                        Err(_) if array.ends().is_some() => Ok(2.0),
                        values => values,
                    }
                })
            }
        }
    }

    fn rehearse_first(
        &mut self,
        length: &'a Length,
        index: &'a str,
        element: impl FnOnce(&mut Self) -> Made<f64>,
    ) -> Made<f64> {
        let length = self.length(length)?;
        if length == 0 {
            return Ok(0.0);
        }
        let (place, later, mark) = (self.place, self.later, self.scope.mark());
        self.scope.bind(index, 0);
        self.place = Some((0, length));
        self.later = (later.saturating_add(1)).saturating_mul(length as i128) - 1;
        let values = element(self);
        self.scope.forget(mark);
        (self.place, self.later) = (place, later);
        Ok(values? * length as f64)
    }
}
