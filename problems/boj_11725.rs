//! Parents in a tree. Given the edges of a tree on n ≤ 100,000 vertices, with vertex 1 as the root,
//! print the parent of each vertex from 2 to n.
//!
//! Idea: only one path leads from the root to a vertex, so any search arrives from its parent.
//!
//! Cost: O(n) time and memory.

use algo::graph::Graph;
use proconio::{fastout, input, marker::Usize1};

#[fastout]
fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let reached = Graph::undirected(n, &edges).bfs([0]);
    for vertex in 1..n {
        let parent = reached.parent(vertex).expect("a tree is connected");
        println!("{}", parent + 1);
    }
}
