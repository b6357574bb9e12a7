//! Tree Diameter. In a weighted tree of up to 500,000 vertices, print the length and the vertices
//! of any longest path.
//!
//! Idea: the vertex farthest from any start is an end of a longest path, and the vertex farthest
//! from that one is the other end.
//!
//! Cost: O(n) time and memory.

use algo::graph::Graph;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize, u64); n - 1] }
    let (length, path) = Graph::undirected_weighted(n, &edges).diameter();
    println!("{length} {}\n{}", path.len(), path.iter().join(" "));
}
