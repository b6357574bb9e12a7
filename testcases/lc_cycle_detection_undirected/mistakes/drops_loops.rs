//! How short can a cycle be?

use itertools::Itertools;
use proconio::input;

fn visit(
    v: usize,
    next: &[Vec<(usize, usize)>],
    seen: &mut [bool],
    path: &mut Vec<(usize, usize)>,
) -> Option<usize> {
    seen[v] = true;
    for &(w, edge) in &next[v] {
        if path.last().is_some_and(|last| last.1 == edge) {
            continue;
        }
        path.push((v, edge));
        let found = if seen[w] {
            Some(w)
        } else {
            visit(w, next, seen, path)
        };
        if found.is_some() {
            return found;
        }
        path.pop();
    }
    None
}

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let mut next = vec![Vec::new(); n];
    for (edge, &(u, v)) in edges.iter().enumerate().filter(|(_, (u, v))| u != v) {
        next[u].push((v, edge));
        next[v].push((u, edge));
    }
    let (mut seen, mut path) = (vec![false; n], Vec::new());
    for v in 0..n {
        if seen[v] {
            continue;
        }
        if let Some(start) = visit(v, &next, &mut seen, &mut path) {
            let cycle = &path[path.iter().position(|step| step.0 == start).unwrap()..];
            println!(
                "{}\n{}",
                cycle.len(),
                cycle.iter().map(|step| step.0).join(" ")
            );
            return println!("{}", cycle.iter().map(|step| step.1).join(" "));
        }
    }
    println!("-1");
}
