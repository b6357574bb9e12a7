//! Enumerate Cliques. A graph has at most 100 vertices, each with a value, and at most 100 edges.
//! Over its non-empty cliques, add up the products of their values, modulo 998,244,353.
//!
//! Idea: build each clique once, in increasing order. A vertex is promising if it is joined to all
//! those chosen, and every promising node is a clique.
//!
//! Cost: O(n) for each clique. They are few, since 100 edges allow at most 14 vertices in one.

use algo::backtrack::{branch, search, solution, Promising};
use proconio::input;

const MODULUS: u64 = 998_244_353;

/// The sum of the products over all non-empty ways to extend `clique` with vertices from `first` on.
fn extend(adjacent: &[u128], values: &[u64], clique: u128, first: usize) -> u64 {
    let mut sum = 0;
    for vertex in first..values.len() {
        if let Promising(_node) = branch(vertex, adjacent[vertex] & clique == clique) {
            solution();
            let larger = extend(adjacent, values, clique | 1 << vertex, vertex + 1);
            sum = (sum + values[vertex] * (1 + larger)) % MODULUS;
        }
    }
    sum
}

fn main() {
    input! { n: usize, m: usize, values: [u64; n], edges: [(usize, usize); m] }
    let mut adjacent = vec![0; n];
    for (a, b) in edges {
        adjacent[a] |= 1 << b;
        adjacent[b] |= 1 << a;
    }
    println!("{}", search(|| extend(&adjacent, &values, 0, 0)));
}
