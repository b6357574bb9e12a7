//! Can a cycle lie where no path from vertex 0 leads?

use itertools::Itertools;
use proconio::input;

fn visit(
    v: usize,
    next: &[Vec<(usize, usize)>],
    state: &mut [u8],
    path: &mut Vec<usize>,
) -> Option<usize> {
    state[v] = 1;
    for &(w, edge) in &next[v] {
        path.push(edge);
        if state[w] == 1 {
            return Some(w);
        }
        if state[w] == 0 {
            if let Some(start) = visit(w, next, state, path) {
                return Some(start);
            }
        }
        path.pop();
    }
    state[v] = 2;
    None
}

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let mut next = vec![Vec::new(); n];
    for (edge, &(from, to)) in edges.iter().enumerate() {
        next[from].push((to, edge));
    }
    let (mut state, mut path) = (vec![0; n], Vec::new());
    let Some(start) = visit(0, &next, &mut state, &mut path) else {
        return println!("-1");
    };
    path.drain(
        ..path
            .iter()
            .position(|&edge| edges[edge].0 == start)
            .unwrap(),
    );
    println!("{}\n{}", path.len(), path.iter().join("\n"));
}
