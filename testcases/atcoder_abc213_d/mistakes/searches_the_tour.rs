//! How long does it take you to tell whether a vertex was visited, once the walk is 200,000 steps
//! old?

use itertools::Itertools;
use proconio::input;

fn walk(v: usize, next: &[Vec<usize>], tour: &mut Vec<usize>) {
    tour.push(v);
    for &w in &next[v] {
        if !tour.contains(&w) {
            walk(w, next, tour);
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
    next.iter_mut().for_each(|list| list.sort());
    let mut tour = Vec::new();
    walk(1, &next, &mut tour);
    println!("{}", tour.iter().join(" "));
}
