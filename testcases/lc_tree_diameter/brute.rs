//! Measures every path from every vertex.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize, u64); n - 1] }
    let mut paths = (0..n).map(|vertex| (0, vec![vertex])).collect_vec();
    let mut best = paths[0].clone();
    while let Some((length, path)) = paths.pop() {
        for (from, to, weight) in edges.iter().flat_map(|&(a, b, w)| [(a, b, w), (b, a, w)]) {
            if path.ends_with(&[from]) && !path.contains(&to) {
                paths.push((length + weight, [&path[..], &[to]].concat()));
            }
        }
        best = best.max((length, path));
    }
    println!("{} {}\n{}", best.0, best.1.len(), best.1.iter().join(" "));
}
