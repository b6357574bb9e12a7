//! When you read an edge, is one of its ends always joined to the root already?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize); n - 1] }
    let mut parent = vec![0; n + 1];
    parent[1] = 1;
    for (a, b) in edges {
        if parent[a] != 0 {
            parent[b] = a;
        } else {
            parent[a] = b;
        }
    }
    println!("{}", parent[2..].iter().join("\n"));
}
