//! Strips the edges that lead to a dead end; a walk along those left must come round.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let onward =
        |left: &[usize], e: usize| left.iter().copied().find(|&f| edges[f].0 == edges[e].1);
    let mut left = (0..m).collect_vec();
    for _ in 0..n {
        let before = left.clone();
        left.retain(|&edge| onward(&before, edge).is_some());
    }
    // After n steps the walk is on its cycle.
    let walk = std::iter::successors(left.first().copied(), |&edge| onward(&left, edge));
    let cycle = walk.skip(n).take(n).unique().collect_vec();
    match cycle.len() {
        0 => println!("-1"),
        length => println!("{length}\n{}", cycle.iter().join("\n")),
    }
}
