//! Keeps a graph within a bound on its degrees, even when every vertex must reach it.

use super::graph::Edges;
use crate::base::random::Random;

/// After this many draws in a row that add nothing, the vertices with room are likely all joined.
const MISSES_TO_SPLICE: usize = 20;
const MOST_MISSES: usize = 400;

pub struct Degrees {
    pub most: Option<usize>,
    /// For each vertex; it is empty if there is no bound.
    taken: Vec<usize>,
    /// No vertex before this one has room.
    roomy: usize,
}

impl Degrees {
    pub fn new(count: usize, most: Option<usize>) -> Self {
        Self {
            most,
            taken: vec![0; most.map_or(0, |_| count)],
            roomy: 0,
        }
    }

    fn room(&self, vertex: usize) -> usize {
        self.most
            .map_or(usize::MAX, |most| most - self.taken[vertex])
    }

    pub fn have_room(&self, from: usize, to: usize) -> bool {
        self.room(from) > usize::from(from == to) && self.room(to) > 0
    }

    pub fn join(&mut self, (from, to): (usize, usize)) {
        if self.most.is_some() {
            self.taken[from] += 1;
            self.taken[to] += 1;
        }
    }

    /// `parent`, or if that is full, the first vertex before `child` that is not.
    pub fn or_roomy(&mut self, parent: usize, child: usize) -> usize {
        if self.room(parent) > 0 {
            return parent;
        }
        while self.roomy + 1 < child && self.room(self.roomy) == 0 {
            self.roomy += 1;
        }
        self.roomy
    }
}

impl Edges {
    /// Adds the edges that are still wanted, between the vertices that have room.
    pub fn saturate(&mut self, random: &mut Random) {
        if self.is_full() {
            return;
        }
        let mut open: Vec<_> = (0..self.count).collect();
        let mut misses = 0;
        while !self.is_full() && !open.is_empty() && misses < MOST_MISSES {
            let places = [(); 2].map(|()| random.index(open.len()));
            if let Some(&full) = places.iter().find(|&&at| self.degrees.room(open[at]) == 0) {
                open.swap_remove(full);
                continue;
            }
            let ([from, to], before) = (places.map(|at| open[at]), self.list.len());
            self.add(from, to);
            if self.list.len() == before && before > 0 && misses >= MISSES_TO_SPLICE {
                self.splice(from, to, random.index(before));
            }
            misses = if self.list.len() > before {
                0
            } else {
                misses + 1
            };
        }
    }

    /// Replaces the edge x–y at `at` by x–`from` and `to`–y. Those two are one vertex or already
    /// joined, so whatever was connected stays so.
    fn splice(&mut self, from: usize, to: usize, at: usize) {
        let (x, y) = self.list[at];
        let halves = [self.edge(x, from), self.edge(to, y)];
        if self.degrees.have_room(from, to)
            && [x, y].iter().all(|end| ![from, to].contains(end))
            && halves.iter().all(|half| !self.seen.contains(half))
        {
            if self.seen.remove(&(x, y)) {
                self.seen.extend(halves);
            }
            self.list[at] = halves[0];
            self.list.push(halves[1]);
            self.degrees.join((from, to));
        }
    }
}
