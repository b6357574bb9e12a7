//! Is the vertex that lies the most edges away always the farthest one?

use itertools::Itertools;
use proconio::input;

fn farthest(
    start: usize,
    next: &[Vec<(usize, u64)>],
    cost: fn(u64) -> u64,
) -> (u64, usize, Vec<usize>) {
    let (mut parent, mut stack, mut best) = (vec![start; next.len()], vec![(0, start)], (0, start));
    while let Some((length, v)) = stack.pop() {
        best = best.max((length, v));
        for &(w, weight) in &next[v] {
            if w != parent[v] {
                parent[w] = v;
                stack.push((length + cost(weight), w));
            }
        }
    }
    (best.0, best.1, parent)
}

fn main() {
    input! { n: usize, edges: [(usize, usize, u64); n - 1] }
    let mut next = vec![Vec::new(); n];
    for (u, v, weight) in edges {
        next[u].push((v, weight));
        next[v].push((u, weight));
    }
    let start = farthest(0, &next, |_| 1).1;
    let (length, mut v, parent) = farthest(start, &next, |weight| weight);
    let mut path = vec![v];
    while v != start {
        v = parent[v];
        path.push(v);
    }
    println!("{length} {}\n{}", path.len(), path.iter().join(" "));
}
