//! In which order does the walk take the neighbours of a vertex other than the first?

use itertools::Itertools;
use proconio::input;

fn walk(v: usize, parent: usize, next: &[Vec<usize>], tour: &mut Vec<usize>) {
    tour.push(v);
    for &w in &next[v] {
        if w != parent {
            walk(w, v, next, tour);
            tour.push(v);
        }
    }
}

fn main() {
    input! { n: usize, roads: [(usize, usize); n - 1] }
    let mut next = vec![Vec::new(); n + 1];
    for (a, b) in roads {
        next[a].push(b);
        next[b].push(a);
    }
    next[1].sort();
    let mut tour = Vec::new();
    walk(1, 0, &next, &mut tour);
    println!("{}", tour.iter().join(" "));
}
