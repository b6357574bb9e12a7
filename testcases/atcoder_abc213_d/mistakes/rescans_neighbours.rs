//! One vertex may have 199,999 neighbours. How often do you look at each of them?

use itertools::Itertools;
use proconio::input;

fn walk(v: usize, seen: &mut [bool], next: &[Vec<usize>], tour: &mut Vec<usize>) {
    tour.push(v);
    seen[v] = true;
    while let Some(&w) = next[v].iter().find(|&&w| !seen[w]) {
        walk(w, seen, next, tour);
        tour.push(v);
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
    walk(1, &mut vec![false; n + 1], &next, &mut tour);
    println!("{}", tour.iter().join(" "));
}
