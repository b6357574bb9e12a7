//! Maximum Independent Set. In a graph of at most 40 vertices, print any largest set of vertices
//! with no edge inside it.
//!
//! Idea: a largest set holds a given vertex or one of its neighbours, or else that vertex could be
//! added. So branch on which, around the vertex with the fewest neighbours left. A node is
//! promising only if taking every free vertex would beat the best so far.
//!
//! Cost: k branches each remove at least k vertices, so there are at most 3^(n/3) leaves.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..40).filter(move |vertex| set >> vertex & 1 == 1)
}

/// Adds vertices from `free` to `chosen`. `around[v]` is the bit set of v and its neighbours.
fn grow(around: &[u64], mut free: u64, chosen: u64, best: &mut u64) {
    show(|| format!("chosen: {}", members(chosen).join(" ")));
    let choices = members(free).map(|vertex| around[vertex] & free);
    let Some(fewest) = choices.min_by_key(|set| set.count_ones()) else {
        solution();
        *best = chosen;
        return;
    };
    for vertex in members(fewest) {
        let (rest, with) = (free & !around[vertex], chosen | 1 << vertex);
        if let Promising(_node) = branch(vertex, (rest | with).count_ones() > best.count_ones()) {
            grow(around, rest, with, best);
        }
        // Every set with this vertex has now been tried.
        free ^= 1 << vertex;
    }
}

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let mut around = (0..n).map(|vertex| 1 << vertex).collect_vec();
    for (a, b) in edges {
        around[a] |= 1 << b;
        around[b] |= 1 << a;
    }
    let best = search(|| {
        let mut best = 0;
        grow(&around, (1 << n) - 1, 0, &mut best);
        best
    });
    println!("{}\n{}", best.count_ones(), members(best).join(" "));
}
