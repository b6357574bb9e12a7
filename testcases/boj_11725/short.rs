//! The short way, with the library's breadth-first search.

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
