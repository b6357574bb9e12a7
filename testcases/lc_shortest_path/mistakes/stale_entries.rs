//! A vertex may enter the heap once for each edge into it. How often do you go through the edges
//! out of it?

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use proconio::input;

fn main() {
    input! { n: usize, m: usize, s: usize, t: usize, edges: [(usize, usize, u64); m] }
    let mut out = vec![vec![]; n];
    for (from, to, weight) in edges {
        out[from].push((to, weight));
    }
    let (mut distance, mut parent) = (vec![u64::MAX; n], vec![s; n]);
    distance[s] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, s))]);
    while let Some(Reverse((_, from))) = heap.pop() {
        for &(to, weight) in &out[from] {
            if distance[from] + weight < distance[to] {
                (distance[to], parent[to]) = (distance[from] + weight, from);
                heap.push(Reverse((distance[to], to)));
            }
        }
    }
    if distance[t] == u64::MAX {
        return println!("-1");
    }
    let (mut lines, mut at) = (Vec::new(), t);
    while at != s {
        lines.push(format!("{} {at}", parent[at]));
        at = parent[at];
    }
    lines.reverse();
    println!("{} {}\n{}", distance[t], lines.len(), lines.join("\n"));
}
