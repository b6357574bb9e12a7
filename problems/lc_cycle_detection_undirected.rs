//! Cycle Detection (Undirected). In a graph of up to 500,000 vertices and edges, loops and repeats
//! among them, print the vertices and the edges of any cycle, or -1.
//!
//! Idea: search depth first for an edge back to the current path. Skip the edge just used, by its
//! id: skipping the parent vertex would miss the cycle that two parallel edges make.
//!
//! Cost: O(n + m) time and memory.

use algo::graph::Graph;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    if let Some(cycle) = Graph::undirected(n, &edges).find_cycle() {
        println!("{}", cycle.edges.len());
        println!("{}", cycle.vertices.iter().join(" "));
        println!("{}", cycle.edges.iter().join(" "));
    } else {
        println!("-1");
    }
}
