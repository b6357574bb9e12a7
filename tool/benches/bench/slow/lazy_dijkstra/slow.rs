//! A shortest path, by a search that does not skip the stale entries of its heap.

use proconio::{input, marker::Usize1};

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, u64); m] }
    let mut next = vec![Vec::new(); n];
    for (u, v, w) in edges {
        next[u].push((v, w));
    }
    let mut distance = vec![u64::MAX; n];
    distance[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((d, u))) = heap.pop() {
        for &(v, w) in &next[u] { if d + w < distance[v] { distance[v] = d + w; heap.push(Reverse((d + w, v))); } } // hot
    }
    println!("{}", distance[n - 1] as i64);
}
