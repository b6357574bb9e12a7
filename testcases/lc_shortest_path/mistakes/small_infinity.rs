//! How long can a shortest path be, and which length stands for no path in your program?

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
    let (mut best, mut before) = (vec![1_000_000_000_000; n], vec![s; n]);
    best[s] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, s))]);
    while let Some(Reverse((length, v))) = heap.pop() {
        if length > best[v] {
            continue;
        }
        for &(w, weight) in &next[v] {
            if length + weight < best[w] {
                (best[w], before[w]) = (length + weight, v);
                heap.push(Reverse((best[w], w)));
            }
        }
    }
    if best[t] == 1_000_000_000_000 {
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
