//! How long can the way from a vertex to its root become, and does walking it make it any shorter?

use itertools::Itertools;
use proconio::input;

fn root(parent: &[usize], mut vertex: usize) -> usize {
    while parent[vertex] != vertex {
        vertex = parent[vertex];
    }
    vertex
}

fn main() {
    input! { n: usize, q: usize, queries: [(u8, usize, usize); q] }
    let mut parent = Vec::from_iter(0..n);
    let mut answers = Vec::new();
    for (kind, u, v) in queries {
        let (u, v) = (root(&parent, u), root(&parent, v));
        match kind {
            0 => parent[u] = v,
            _ => answers.push(u8::from(u == v)),
        }
    }
    println!("{}", answers.iter().join("\n"));
}
