//! The sum of lowest common ancestors, by walking up one edge at a time.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1], q: usize, queries: [(Usize1, Usize1); q] }
    let mut next = vec![Vec::new(); n];
    for (u, v) in edges {
        next[u].push(v);
        next[v].push(u);
    }
    let (mut parent, mut depth) = (vec![0; n], vec![0; n]);
    let mut stack = vec![0];
    while let Some(u) = stack.pop() {
        for &v in &next[u] {
            if v != parent[u] {
                (parent[v], depth[v]) = (u, depth[u] + 1);
                stack.push(v);
            }
        }
    }
    let mut sum = 0;
    for (mut u, mut v) in queries {
        while u != v { if depth[u] > depth[v] { u = parent[u]; } else { v = parent[v]; } } // hot
        sum += u + 1;
    }
    println!("{sum}");
}
