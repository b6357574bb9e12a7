//! The parts of a graph, by a union-find that neither shortens paths nor weighs its trees.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let mut parent: Vec<usize> = (0..n).collect();
    let mut parts = n;
    for (u, v) in edges {
        let [u, v] = [u, v].map(|mut x| {
            while parent[x] != x { x = parent[x]; } // hot
            x
        });
        parts -= usize::from(u != v);
        parent[u] = v;
    }
    println!("{parts}");
}
