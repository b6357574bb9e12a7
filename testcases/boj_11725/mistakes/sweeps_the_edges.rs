//! If a chain is listed from its far end, how many parents does one pass over the edges settle?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, mut edges: [(usize, usize); n - 1] }
    let mut parent = vec![0; n + 1];
    parent[1] = 1;
    while !edges.is_empty() {
        edges.retain(|&(a, b)| {
            match (parent[a], parent[b]) {
                (0, 0) => return true,
                (0, _) => parent[a] = b,
                _ => parent[b] = a,
            }
            false
        });
    }
    println!("{}", parent[2..].iter().join("\n"));
}
