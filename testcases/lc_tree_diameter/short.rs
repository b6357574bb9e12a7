//! The short way, with the library's `diameter`.

use algo::graph::Graph;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize, u64); n - 1] }
    let (length, path) = Graph::undirected_weighted(n, &edges).diameter();
    println!("{length} {}\n{}", path.len(), path.iter().join(" "));
}
