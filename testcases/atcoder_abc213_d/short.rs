//! The short way, with the events of the library's depth-first search.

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
