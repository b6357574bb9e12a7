//! Two edges may join the same vertices. How often can a vertex then enter your queue?

use itertools::Itertools;
use proconio::input;

fn deep(v: usize, next: &[Vec<usize>], order: &mut Vec<usize>) {
    order.push(v);
    for &w in &next[v] {
        if !order.contains(&w) {
            deep(w, next, order);
        }
    }
}

fn main() {
    input! { n: usize, m: usize, start: usize, edges: [(usize, usize); m] }
    let mut next = vec![Vec::new(); n + 1];
    for (a, b) in edges {
        next[a].push(b);
        next[b].push(a);
    }
    next.iter_mut().for_each(|list| list.sort());
    let mut order = Vec::new();
    deep(start, &next, &mut order);
    println!("{}", order.iter().join(" "));
    let (mut queue, mut at) = (vec![start], 0);
    while let Some(&v) = queue.get(at) {
        let new = next[v].iter().filter(|w| !queue.contains(w)).collect_vec();
        queue.extend(new);
        at += 1;
    }
    println!("{}", queue.iter().join(" "));
}
