//! Virus. Up to 100 computers are joined by two-way links, and computer 1 is infected. Count the
//! other computers that the virus reaches.
//!
//! Idea: a search from a vertex discovers exactly its connected component.
//!
//! Cost: O(n + m), for n computers and m links.

use algo::graph::Graph;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, links: [(Usize1, Usize1); m] }
    let infected = Graph::undirected(n, &links).dfs([0]).preorder().count();
    println!("{}", infected - 1);
}
