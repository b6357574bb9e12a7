//! Takahashi Tour. Walk a tree of n ≤ 200,000 vertices from vertex 1: go to the smallest unvisited
//! neighbour, or back if there is none. Print every vertex that the walk stands on.
//!
//! Idea: this is the Euler tour of a depth-first search. Discovering a vertex steps onto it, and
//! finishing one steps back onto its parent.
//!
//! Cost: O(n log n), to sort the neighbours.

use algo::graph::{Event, Graph};
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, roads: [(Usize1, Usize1); n - 1] }
    let tree = Graph::undirected(n, &roads).sorted();
    let tour = tree.dfs([0]).filter_map(|event| match event {
        Event::Discover { vertex, .. } => Some(vertex),
        Event::Finish { parent, .. } => parent,
    });
    println!("{}", tour.map(|vertex| vertex + 1).join(" "));
}
