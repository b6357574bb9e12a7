//! Which moment of a vertex's visit decides its place in the order of your second search?

use itertools::Itertools;
use proconio::input;

fn visit(v: usize, next: &[Vec<usize>], seen: &mut [bool], done: &mut Vec<usize>) {
    if !seen[v] {
        seen[v] = true;
        done.push(v);
        for &w in &next[v] {
            visit(w, next, seen, done);
        }
    }
}

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let (mut next, mut back) = (vec![Vec::new(); n], vec![Vec::new(); n]);
    for (from, to) in edges {
        next[from].push(to);
        back[to].push(from);
    }
    let (mut seen, mut order) = (vec![false; n], Vec::new());
    for v in 0..n {
        let first = order.len();
        visit(v, &next, &mut seen, &mut order);
        order[first..].reverse();
    }
    seen.fill(false);
    let mut lines = Vec::new();
    for &v in order.iter().rev() {
        let mut group = Vec::new();
        visit(v, &back, &mut seen, &mut group);
        if !group.is_empty() {
            lines.push(format!("{} {}", group.len(), group.iter().join(" ")));
        }
    }
    println!("{}\n{}", lines.len(), lines.iter().join("\n"));
}
