//! The same with jump pointers.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1], q: usize, queries: [(Usize1, Usize1); q] }
    let mut next = vec![Vec::new(); n];
    for (u, v) in edges {
        next[u].push(v);
        next[v].push(u);
    }
    let (mut parent, mut depth, mut jump) = (vec![0; n], vec![0; n], vec![0; n]);
    let mut stack = vec![0];
    while let Some(u) = stack.pop() {
        for &v in &next[u] {
            if v != parent[u] {
                (parent[v], depth[v]) = (u, depth[u] + 1);
                let far = jump[u];
                jump[v] = if depth[u] + depth[jump[far]] == 2 * depth[far] { jump[far] } else { u };
                stack.push(v);
            }
        }
    }
    let mut sum = 0;
    for (mut u, mut v) in queries {
        if depth[u] < depth[v] {
            (u, v) = (v, u);
        }
        while depth[u] > depth[v] {
            u = if depth[jump[u]] >= depth[v] { jump[u] } else { parent[u] };
        }
        while u != v {
            (u, v) = if jump[u] != jump[v] { (jump[u], jump[v]) } else { (parent[u], parent[v]) };
        }
        sum += u + 1;
    }
    println!("{sum}");
}
