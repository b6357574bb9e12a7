//! Makes the edges of a graph: a backbone of some form, then more edges, then labels.

use std::collections::HashSet;

use super::degree::Degrees;
use super::form::Form;
use super::maker::{Made, Maker, conflict};
use super::recipe::Listing;
use super::{Size, Variant};
use crate::base::random::Random;
use crate::input::model::limits::rule::{Array, Graph, Integers, Rule};
use crate::input::model::value::Value;

/// Whether an array that promises nothing starts with two numbers like `1..=n`.
pub fn looks_like_edges(array: &Array) -> bool {
    array.ends().is_some_and(|ends| are_vertices(ends, array))
}

/// Whether an array has two such numbers after a first one, as queries do after their type.
pub fn looks_like_queries(array: &Array) -> bool {
    match array.element.fields() {
        [_, Rule::Integer(from), Rule::Integer(to), ..] => are_vertices([from, to], array),
        _ => false,
    }
}

fn are_vertices([from, to]: [&Integers; 2], array: &Array) -> bool {
    let names = from.names();
    from.spans == to.spans
        && (from.spans.len(), from.step, to.step) == (1, 1, 1)
        && !names.is_empty()
        && [from, to]
            .iter()
            .all(|end| !end.is_prime && end.products.is_empty())
        && !names.contains(&array.index.as_str())
}

/// Edges on the vertices `0..count`, which become a graph that keeps its promises.
pub(super) struct Edges {
    pub count: usize,
    wanted: usize,
    is_simple: bool,
    /// Otherwise each edge leads from its lower end to its higher one.
    is_two_way: bool,
    allows_loops: bool,
    pub list: Vec<(usize, usize)>,
    pub seen: HashSet<(usize, usize)>,
    pub degrees: Degrees,
}

impl Edges {
    pub fn is_full(&self) -> bool {
        self.list.len() == self.wanted
    }

    fn pairs(&self) -> u128 {
        let count = self.count as u128;
        count * count.saturating_sub(1) / if self.is_two_way { 1 } else { 2 }
    }

    /// The edge as the list has it.
    pub fn edge(&self, from: usize, to: usize) -> (usize, usize) {
        if self.is_two_way || from < to {
            (from, to)
        } else {
            (to, from)
        }
    }

    /// Does nothing if the edge is not allowed, or not wanted.
    pub fn add(&mut self, from: usize, to: usize) {
        let edge = self.edge(from, to);
        if !self.is_full()
            && (from != to || self.allows_loops)
            && self.degrees.have_room(from, to)
            && (!self.is_simple || self.seen.insert(edge))
        {
            self.list.push(edge);
            self.degrees.join(edge);
        }
    }

    /// Adds each of these pairs, in both directions where they differ.
    fn add_all(&mut self, pairs: impl Iterator<Item = (usize, usize)>) {
        for (from, to) in pairs {
            if self.is_full() {
                break;
            }
            self.add(from, to);
            if self.is_two_way {
                self.add(to, from);
            }
        }
    }

    fn fill(&mut self, form: Form, is_noisy: bool, random: &mut Random) {
        let count = self.count;
        let crowded = (1..count).flat_map(|to| (0..to).map(move |from| (from, to)));
        let cut = if form == Form::Split {
            1 + random.index(count.saturating_sub(1))
        } else {
            0
        };
        let crosses = |&(from, to): &(usize, usize)| (from < cut) != (to < cut);
        let clique = self.degrees.most.map_or(count, |most| count.min(most + 1));
        match form {
            Form::Ring if count > 0 => self.add(count - 1, 0),
            Form::Dense => self.add_all(
                (1..count).flat_map(|to| (to - to % clique..to).map(move |from| (from, to))),
            ),
            // Short edges keep the chain long.
            Form::Chain if !is_noisy => {
                self.add_all(
                    (2..clique).flat_map(|gap| (gap..count).map(move |to| (to - gap, to))),
                );
            }
            _ => {}
        }
        if self.is_simple && self.pairs() <= 3 * self.wanted as u128 {
            let backward = crowded
                .clone()
                .map(|(from, to)| (to, from))
                .filter(|_| self.is_two_way);
            let mut all: Vec<_> = crowded.chain(backward).collect();
            random.shuffle(&mut all);
            all.sort_by_key(crosses);
            all.into_iter().for_each(|(from, to)| self.add(from, to));
        }
        // Under a bound on degrees, blind draws may never find the last edges.
        let mut tries = 0..self.degrees.most.map_or(usize::MAX, |_| 4 * self.wanted);
        while !self.is_full() && tries.next().is_some() {
            let mut draws = std::iter::repeat_with(|| (random.index(count), random.index(count)));
            let within = draws.by_ref().take(4).find(|edge| !crosses(edge));
            let (from, to) = within.or_else(|| draws.next()).unwrap_or_default();
            match random.index(6) {
                0 if is_noisy => self.add(from, from),
                1 if is_noisy && !self.list.is_empty() => {
                    let (from, to) = random.choose(&self.list);
                    self.add(from, to);
                }
                _ => self.add(from, to),
            }
        }
        self.saturate(random);
    }
}

impl<'a> Maker<'a> {
    /// A form, and whether to hide it by shuffling labels and lines.
    pub fn form(&mut self) -> (Form, bool) {
        use Form::*;
        if let Some(plan) = &self.plan {
            let form = plan.form.unwrap_or(Random);
            return (form, form == Random || plan.listing == Listing::Shuffled);
        }
        match self.size {
            Size::Max(Variant::Chain) => (Chain, false),
            Size::Max(Variant::Star) => (Star, false),
            Size::Max(Variant::Balanced) => (Balanced, false),
            Size::Max(Variant::Dense) => (Dense, false),
            Size::Max(_) => (Random, true),
            Size::Upto(_) => {
                let forms = [
                    Random,
                    Random,
                    Random,
                    Chain,
                    Chain,
                    Ring,
                    Star,
                    Caterpillar,
                    Balanced,
                    Split,
                    Split,
                    Dense,
                ];
                (self.random.choose(&forms), !self.random.one_in(3))
            }
        }
    }

    /// Whether the limits of the two fields allow this edge.
    fn allows(&mut self, [from, to]: [&'a Integers; 2], edge: (i128, i128)) -> bool {
        let mark = self.scope.mark();
        let starts = from.domain(&self.scope).contains(edge.0);
        self.scope
            .bind(from.name.as_deref().unwrap_or_default(), edge.0);
        let allows = starts && to.domain(&self.scope).contains(edge.1);
        self.scope.forget(mark);
        allows
    }

    pub fn graph(&mut self, array: &'a Array, length: usize, promised: Graph) -> Made<Vec<Value>> {
        let Some((ends, (first, vertices))) = array.ends().zip(array.vertices(&self.scope)) else {
            return conflict("has a range that overflows".into());
        };
        let last = first + vertices - 1;
        let (goes_up, goes_down) = (
            self.allows(ends, (first, last)),
            self.allows(ends, (last, first)),
        );
        // The edges cannot touch more, however many vertices there are.
        let count = vertices.min(2 * length as i128 + 1) as usize;
        let mut edges = Edges {
            count,
            degrees: Degrees::new(count, promised.degree),
            wanted: length,
            is_simple: promised.simple,
            is_two_way: promised.directed && !promised.acyclic && goes_up == goes_down,
            allows_loops: !promised.simple
                && !promised.acyclic
                && self.allows(ends, (first, first)),
            list: Vec::new(),
            seen: HashSet::new(),
        };
        let has = format!("has {length} edges, but");
        if promised.tree && length as i128 != vertices - 1 {
            return conflict(format!(
                "{has} a tree on {vertices} vertices has {}",
                vertices - 1
            ));
        }
        if promised.connected && (length as i128) < vertices - 1 {
            return conflict(format!(
                "{has} it takes {} to connect {vertices} vertices",
                vertices - 1
            ));
        }
        let pairs = edges.pairs();
        let has_room = pairs > 0 || edges.allows_loops && vertices > 0;
        if length as u128 > pairs && (promised.simple || !has_room) {
            return conflict(format!("{has} {vertices} vertices have room for {pairs}"));
        }

        let (form, is_shuffled) = self.form();
        let is_noisy = matches!(self.size, Size::Upto(_)) && self.random.one_in(2);
        let listing = self.plan.as_ref().map(|plan| plan.listing);
        let reach = match form.is_crossed() && !promised.connected {
            true => edges.count.min(length / 2 + 1),
            false => edges.count.min(length + 1),
        };
        if promised.connected || !matches!(form, Form::Random | Form::Split | Form::Dense) {
            for vertex in (1..reach).filter(|&it| promised.connected || !form.parts_at(it)) {
                let parent = form.parent(vertex, reach, &mut self.random);
                let parent = edges.degrees.or_roomy(parent, vertex);
                match is_noisy && self.random.one_in(2) {
                    true => edges.add(vertex, parent),
                    false => edges.add(parent, vertex),
                }
            }
        }
        for (from, to) in (1..reach).filter_map(|vertex| form.crossing(vertex, reach)) {
            edges.add(from, to);
        }
        edges.fill(form, is_noisy, &mut self.random);
        if !edges.is_full() {
            return conflict(format!(
                "{has} `degree` leaves {vertices} vertices no room for them"
            ));
        }
        let mut labels: Vec<_> = (0..edges.count as i128).collect();
        match listing {
            Some(Listing::LabelsReversed) => {
                labels.iter_mut().for_each(|it| *it = vertices - 1 - *it)
            }
            Some(Listing::LinesReversed) => edges.list.reverse(),
            _ => {}
        }
        if is_shuffled {
            labels = self.random.sample(edges.count, vertices);
            self.random.shuffle(&mut edges.list);
        }

        let fields = array.element.fields();
        self.each(length, &array.index, |maker, at| {
            let (from, to) = edges.list[at];
            let mut edge = [from, to].map(|end| first + labels[end]);
            let turns = match (goes_up, goes_down) {
                (true, false) => edge[0] > edge[1],
                (false, true) => edge[0] < edge[1],
                _ if listing == Some(Listing::EndsSwapped) => true,
                _ => !promised.directed && is_shuffled && maker.random.one_in(2),
            };
            if turns {
                edge.reverse();
            }
            let mut values = Vec::with_capacity(fields.len());
            for (end, vertex) in ends.into_iter().zip(edge) {
                maker
                    .scope
                    .bind(end.name.as_deref().unwrap_or_default(), vertex);
                values.push(Value::Integer(vertex));
            }
            for field in &fields[2..] {
                values.push(match (field, form.weight((from, to), reach)) {
                    (Rule::Integer(set), Some(weight)) if fields.len() == 3 => {
                        let weights = maker.domain(set)?;
                        Value::Integer(weights.nth(weights.rank(weight)))
                    }
                    _ => maker.rule(field)?,
                });
            }
            maker.made += fields.len();
            Ok(Value::List(values))
        })
    }
}
