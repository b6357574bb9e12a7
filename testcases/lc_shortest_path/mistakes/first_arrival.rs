//! When you first see an edge into a vertex, have you found the shortest way to it?

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, s: usize, t: usize, edges: [(usize, usize, u64); m] }
    let mut next = vec![Vec::new(); n];
    for (from, to, weight) in edges {
        next[from].push((to, weight));
    }
    let (mut best, mut before) = (vec![u64::MAX; n], vec![s; n]);
    best[s] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, s))]);
    while let Some(Reverse((length, v))) = heap.pop() {
        if length > best[v] {
            continue;
        }
        for &(w, weight) in &next[v] {
            if best[w] == u64::MAX {
                (best[w], before[w]) = (length + weight, v);
                heap.push(Reverse((best[w], w)));
            }
        }
    }
    if best[t] == u64::MAX {
        return println!("-1");
    }
    let (mut steps, mut v) = (Vec::new(), t);
    while v != s {
        steps.push(format!("{} {v}", before[v]));
        v = before[v];
    }
    println!(
        "{} {}\n{}",
        best[t],
        steps.len(),
        steps.iter().rev().join("\n")
    );
}
