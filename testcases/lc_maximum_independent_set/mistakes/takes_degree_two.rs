//! A vertex has two neighbours left. Is there always a largest set that holds it?

use itertools::Itertools;
use proconio::input;

fn largest(open: u64, next: &[u64]) -> u64 {
    if open == 0 {
        return 0;
    }
    let v = open.trailing_zeros() as usize;
    let rest = open ^ 1 << v;
    let with = 1 << v | largest(rest & !next[v], next);
    if (rest & next[v]).count_ones() <= 2 {
        return with;
    }
    std::cmp::max_by_key(with, largest(rest, next), |set| set.count_ones())
}

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let mut next = vec![0; n];
    for (u, v) in edges {
        next[u] |= 1 << v;
        next[v] |= 1 << u;
    }
    let set = largest((1 << n) - 1, &next);
    println!(
        "{}\n{}",
        set.count_ones(),
        (0..n).filter(|v| set >> v & 1 == 1).join(" ")
    );
}
