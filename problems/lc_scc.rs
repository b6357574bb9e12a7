//! Strongly Connected Components. Split a directed graph of up to 500,000 vertices and edges into
//! the groups whose vertices all reach each other, listed so that no edge leads to an earlier one.
//!
//! Idea: the vertex that a depth-first search finishes last is in a group that no edge enters.
//! Searching from it against the edges finds just that group; repeat with what is left.
//!
//! Cost: O(n + m) time and memory.

use algo::graph::Graph;
use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let components = Graph::directed(n, &edges).strong_components();
    println!("{}", components.len());
    for component in components {
        println!("{} {}", component.len(), component.iter().join(" "));
    }
}
