//! Cycle Detection (Directed). In a directed graph of up to 500,000 vertices and edges, print the
//! edges of any cycle, or -1.
//!
//! Idea: there is a cycle exactly when a depth-first search meets an edge to a vertex that is still
//! on its path. An edge to a finished vertex closes nothing.
//!
//! Cost: O(n + m) time and memory.

use algo::graph::Graph;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    match Graph::directed(n, &edges).find_cycle() {
        Some(cycle) => println!("{}\n{}", cycle.edges.len(), cycle.edges.iter().join("\n")),
        None => println!("-1"),
    }
}
