//! Sweeps the edges n times, keeping for each vertex the whole of the best path so far.

use itertools::iproduct;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, s: usize, t: usize, edges: [(usize, usize, u64); m] }
    let mut best = vec![(u64::MAX, Vec::new()); n];
    best[s].0 = 0;
    for (_, &(from, to, weight)) in iproduct!(0..n, &edges) {
        let length = best[from].0.saturating_add(weight);
        if length < best[to].0 {
            best[to] = (length, [&best[from].1[..], &[(from, to)]].concat());
        }
    }
    let (length, path) = &best[t];
    if *length == u64::MAX {
        return println!("-1");
    }
    println!("{length} {}", path.len());
    for (from, to) in path {
        println!("{from} {to}");
    }
}
