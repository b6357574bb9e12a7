//! Goes on from the latest visited vertex that has a new neighbour, or for BFS from the earliest.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, start: usize, edges: [(usize, usize); m] }
    let joined = |a, b| edges.contains(&(a, b)) || edges.contains(&(b, a));
    for depth_first in [true, false] {
        let mut order = vec![start];
        for _ in 1..n {
            let fresh = |&from| (1..=n).find(|&to| !order.contains(&to) && joined(from, to));
            let mut choices = order.iter().filter_map(fresh);
            let next = if depth_first {
                choices.next_back()
            } else {
                choices.next()
            };
            order.extend(next);
        }
        println!("{}", order.iter().join(" "));
    }
}
