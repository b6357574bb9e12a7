//! A shortest path, by passes over the edges until nothing changes.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, u64); m] }
    let arcs: Vec<_> = edges.iter().flat_map(|&(u, v, w)| [(u, v, w), (v, u, w)]).collect();
    let mut distance = vec![u64::MAX / 2; n];
    distance[0] = 0;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &(u, v, w) in &arcs { if distance[u] + w < distance[v] { distance[v] = distance[u] + w; changed = true; } } // hot
    }
    println!("{}", distance[n - 1]);
}
