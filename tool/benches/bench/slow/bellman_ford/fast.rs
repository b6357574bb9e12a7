//! The same by Dijkstra's algorithm.

use proconio::{input, marker::Usize1};

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, u64); m] }
    let mut next = vec![Vec::new(); n];
    for (u, v, w) in edges {
        next[u].push((v, w));
        next[v].push((u, w));
    }
    let mut distance = vec![None; n];
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((d, u))) = heap.pop() {
        if distance[u].is_none() {
            distance[u] = Some(d);
            heap.extend(next[u].iter().map(|&(v, w)| Reverse((d + w, v))));
        }
    }
    println!("{}", distance[n - 1].unwrap());
}
