//! How deep can the tree be, and how far do all your jumps together reach?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], pairs: [(usize, usize); q] }
    let mut up = vec![[vec![0], parents].concat()];
    let mut depth = vec![0_usize; n];
    for v in 1..n {
        depth[v] = depth[up[0][v]] + 1;
    }
    for k in 0..16 {
        up.push(up[k].iter().map(|&v| up[k][v]).collect());
    }
    let meet = |&(a, b): &(usize, usize)| {
        let (mut u, mut v) = if depth[a] < depth[b] { (b, a) } else { (a, b) };
        for (k, jump) in up.iter().enumerate() {
            if (depth[u] - depth[v]) >> k & 1 == 1 {
                u = jump[u];
            }
        }
        for jump in up.iter().rev() {
            if jump[u] != jump[v] {
                (u, v) = (jump[u], jump[v]);
            }
        }
        if u == v {
            u
        } else {
            up[0][u]
        }
    };
    println!("{}", pairs.iter().map(meet).join("\n"));
}
