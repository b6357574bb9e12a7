//! Does every edge of the path that found a cycle belong to that cycle?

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
    let Some(_) = (0..n).find_map(|v| visit(v, &next, &mut state, &mut path)) else {
        return println!("-1");
    };
    println!("{}\n{}", path.len(), path.iter().join("\n"));
}
