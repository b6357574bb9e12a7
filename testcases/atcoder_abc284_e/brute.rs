//! Lists the paths in full, shortest first, extending each by every edge.

use proconio::input;
use std::collections::VecDeque;

const CAP: usize = 1_000_000;

fn main() {
    input! { _n: usize, edges: [(u32, u32)] }
    let (mut paths, mut count) = (VecDeque::from([vec![1]]), 1);
    while let Some(path) = paths.pop_front().filter(|_| count < CAP) {
        for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if path.ends_with(&[from]) && !path.contains(&to) {
                paths.push_back([&path[..], &[to]].concat());
                count += 1;
            }
        }
    }
    println!("{}", count.min(CAP));
}
