//! Of the neighbours 9 and 10, which does your search take first?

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
    next.iter_mut()
        .for_each(|list| list.sort_by_key(|v| v.to_string()));
    let mut order = Vec::new();
    deep(start, &next, &mut order);
    println!("{}", order.iter().join(" "));
    let (mut queue, mut at) = (vec![start], 0);
    while let Some(&v) = queue.get(at) {
        for &w in &next[v] {
            if !queue.contains(&w) {
                queue.push(w);
            }
        }
        at += 1;
    }
    println!("{}", queue.iter().join(" "));
}
