//! Takes some of the things that a variable counts out of a whole input.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::ops::Range;

use super::binary_tree;
use super::outline::{Draft, Outline, Series, Slot};
use crate::input::model::limits::rule::Structure;

/// What becomes of the labels, such as an edge's ends or the values of a permutation.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    /// An element that names a removed thing goes with it, and the rest are renumbered.
    Delete,
    /// A removed thing is merged into a neighbour, and the rest are renumbered.
    Contract,
    /// They are only numbers after all.
    Keep,
}

/// Drafts without the things `gone` of those that the slot `counter` counts.
pub fn without(
    outline: &Outline,
    counter: usize,
    gone: Range<usize>,
) -> impl Iterator<Item = Draft> {
    let has_labels = outline
        .slots
        .iter()
        .any(|slot| slot.names(counter).is_some());
    let ways = [Labels::Delete, Labels::Contract, Labels::Keep].into_iter();
    let ways = ways.filter(move |&way| has_labels || way == Labels::Keep);
    ways.map(move |way| {
        let removal = Removal {
            outline,
            counter,
            gone: gone.clone(),
            draft: outline.draft.clone(),
            cuts: BTreeMap::new(),
        };
        removal.finish(way)
    })
}

/// Which thing the first element of a series is about: in a list of parents, the root has none.
pub fn first_owner(series: &Series, count: i128) -> usize {
    usize::from(series.elements.len() as i128 == count - 1)
}

struct Removal<'a> {
    outline: &'a Outline<'a>,
    counter: usize,
    gone: Range<usize>,
    draft: Draft,
    /// The elements to remove, by their series.
    cuts: BTreeMap<usize, BTreeSet<usize>>,
}

impl Removal<'_> {
    fn count(&self) -> i128 {
        self.outline.slots[self.counter].value
    }

    fn finish(mut self, way: Labels) -> Draft {
        let outline = self.outline;
        let left = self.count() - self.gone.len() as i128;
        self.draft.set(&outline.slots[self.counter], left);
        match way {
            Labels::Delete => self.delete(),
            Labels::Contract => self.contract(),
            Labels::Keep => {}
        }
        self.shorten_others();
        for (at, series) in outline.series.iter().enumerate() {
            if series.is_counted_by(self.counter) && !self.cuts.contains_key(&at) {
                let by_place = || self.cut(series, left).unwrap_or_default().collect();
                let cut = self.cut_traversal(at).unwrap_or_else(by_place);
                self.cuts.insert(at, cut);
            }
        }
        // Inner series come later, and must be cut while their paths still hold.
        for (&series, cut) in self.cuts.iter().rev() {
            let mut places = 0..;
            let elements = self.draft.elements(&outline.series[series]);
            elements.retain(|_| places.next().is_some_and(|at| !cut.contains(&at)));
        }
        self.draft
    }

    /// The elements that belong to the removed things, in a series that the counter counts.
    fn cut(&self, series: &Series, left: i128) -> Option<Range<usize>> {
        let wanted = series.length?.evaluate(&|name| {
            let &(_, slot) = series.counters.iter().find(|named| named.0 == name)?;
            Some(if slot == self.counter {
                left
            } else {
                self.outline.slots[slot].value
            })
        })?;
        let wanted = usize::try_from(wanted).ok()?;
        let excess = series.elements.len().checked_sub(wanted)?;
        let start = self
            .gone
            .start
            .saturating_sub(first_owner(series, self.count()));
        let start = wanted.min(start * (excess / self.gone.len()));
        Some(start..start + excess)
    }

    /// The second of two traversals loses the values that the first did, wherever they stand.
    fn cut_traversal(&self, at: usize) -> Option<BTreeSet<usize>> {
        let all = &self.outline.series;
        let Some(Structure::Traversal { .. }) = all[at].structure else {
            return None;
        };
        let (&first, cut) = self.cuts.range(..at).rfind(|(other, _)| {
            matches!(all[**other].structure, Some(Structure::Sequence(promised)) if promised.distinct)
        })?;
        let value = |series: usize, element: usize| {
            self.outline.slots[all[series].elements[element].start].value
        };
        let lost: HashSet<_> = cut.iter().map(|&element| value(first, element)).collect();
        let elements = 0..all[at].elements.len();
        Some(
            elements
                .filter(|&element| lost.contains(&value(at, element)))
                .collect(),
        )
    }

    /// Lowers the length of each other series that lost elements, and cuts those that share it.
    fn shorten_others(&mut self) {
        let all = &self.outline.series;
        let mut by_length: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        for (&series, cut) in &self.cuts {
            if let [(_, length)] = all[series].counters[..]
                && length != self.counter
            {
                by_length.entry(length).or_default().extend(cut);
            }
        }
        for (length, cut) in by_length {
            let slot = &self.outline.slots[length];
            self.draft.set(slot, slot.value - cut.len() as i128);
            let sharing = (0..all.len()).filter(|&at| all[at].is_counted_by(length));
            self.cuts.extend(sharing.map(|at| (at, cut.clone())));
        }
    }

    /// The new number of a thing; that of a removed one passes to the next that stays.
    fn renumbered(&self, thing: usize) -> usize {
        thing - (thing.clamp(self.gone.start, self.gone.end) - self.gone.start)
    }

    fn rename(&mut self, slot: &Slot, thing: usize) {
        let first = slot.label.map_or(0, |label| label.first);
        self.draft.set(slot, first + self.renumbered(thing) as i128);
    }

    fn delete(&mut self) {
        let outline = self.outline;
        let own_round = outline.slots[self.counter].home;
        for slot in &outline.slots {
            let Some(thing) = slot.names(self.counter) else {
                continue;
            };
            self.rename(slot, thing);
            if let Some((series, element)) = slot.home
                && slot.home != own_round
                && self.gone.contains(&thing)
            {
                self.cuts.entry(series).or_default().insert(element);
            }
        }
    }

    fn contract(&mut self) {
        let (outline, counter) = (self.outline, self.counter);
        let heirs = self.heirs();
        let heir = |thing| heirs.get(&thing).copied().unwrap_or(thing);
        for slot in &outline.slots {
            if let Some(thing) = slot.names(counter) {
                self.rename(slot, heir(thing));
            }
        }
        for (at, series) in outline.series.iter().enumerate() {
            match series.structure {
                Some(Structure::Graph(graph)) => {
                    let mut seen = HashSet::new();
                    for (edge, from, to) in self.edges(series) {
                        let mut ends = [from, to].map(|end| self.renumbered(heir(end)));
                        if !graph.directed {
                            ends.sort_unstable();
                        }
                        if from != to && ends[0] == ends[1] || graph.simple && !seen.insert(ends) {
                            self.cuts.entry(at).or_default().insert(edge);
                        }
                    }
                }
                Some(Structure::BinaryTree { .. }) if series.is_counted_by(counter) => {
                    self.relink(at, series);
                }
                _ => {}
            }
        }
    }

    /// The place and the ends of each edge of a graph on the counted things.
    fn edges(&self, graph: &Series) -> Vec<(usize, usize, usize)> {
        let end = |slot: usize| self.outline.slots[slot].names(self.counter);
        let edges = graph.elements.iter().enumerate();
        let [from, to] = graph.ends;
        let edges = edges
            .filter_map(|(at, edge)| Some((at, end(edge.start + from)?, end(edge.start + to)?)));
        edges.collect()
    }

    /// For each removed thing, the nearest one that stays: along edges, or up through parents.
    fn heirs(&self) -> BTreeMap<usize, usize> {
        let mut bequests: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        let mut link = |heir, from| bequests.entry(heir).or_default().push(from);
        for series in &self.outline.series {
            if series.is_graph() {
                for (_, from, to) in self.edges(series) {
                    link(from, to);
                    link(to, from);
                }
            } else if series.is_counted_by(self.counter) {
                for (owner, slots) in (first_owner(series, self.count())..).zip(&series.elements) {
                    let slots = self.outline.slots[slots.clone()].iter();
                    let parents = slots.filter_map(|slot| slot.names(self.counter));
                    parents.for_each(|parent| link(parent, owner));
                }
            }
        }
        let staying = bequests.keys().filter(|thing| !self.gone.contains(thing));
        let mut waiting: VecDeque<_> = staying.map(|&thing| (thing, thing)).collect();
        let mut heirs = BTreeMap::new();
        while let Some((thing, heir)) = waiting.pop_front() {
            for from in bequests.remove(&thing).unwrap_or_default() {
                if self.gone.contains(&from) && !heirs.contains_key(&from) {
                    heirs.insert(from, heir);
                    waiting.push_back((from, heir));
                }
            }
        }
        heirs
    }

    /// Joins up the nodes that stay in a binary tree.
    fn relink(&mut self, at: usize, tree: &Series) {
        let slots = &self.outline.slots;
        let mut rows = Vec::new();
        let mut children = vec![[None; 2]; tree.elements.len()];
        for (row, fields) in tree.elements.iter().enumerate() {
            let (id, pair) = slots[fields.clone()].split_at(fields.len() - 2);
            let node = id
                .first()
                .and_then(|id| id.names(self.counter))
                .unwrap_or(row);
            children[node] = [&pair[0], &pair[1]].map(|child| child.names(self.counter));
            rows.push((node, pair));
        }
        let children = binary_tree::without(&children, &self.gone);
        for (row, (node, pair)) in rows.into_iter().enumerate() {
            if self.gone.contains(&node) {
                self.cuts.entry(at).or_default().insert(row);
            }
            for (slot, child) in pair.iter().zip(children[node]) {
                match child {
                    Some(child) => self.rename(slot, child),
                    None => self.draft.set(slot, slot.domain.nth(0)),
                }
            }
        }
    }
}
