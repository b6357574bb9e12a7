//! When a vertex joins another group, what becomes of the rest of its old group?

use proconio::input;

fn root(v: usize, parent: &mut [usize]) -> usize {
    if parent[v] != v {
        parent[v] = root(parent[v], parent);
    }
    parent[v]
}

fn main() {
    input! { n: usize, queries: [(u8, usize, usize)] }
    let (mut parent, mut out) = (Vec::from_iter(0..n), String::new());
    for (kind, u, v) in queries {
        let (a, b) = (root(u, &mut parent), root(v, &mut parent));
        match kind {
            0 => parent[u] = b,
            _ => out += if a == b { "1\n" } else { "0\n" },
        }
    }
    print!("{out}");
}
