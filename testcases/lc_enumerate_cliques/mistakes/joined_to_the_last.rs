//! To which members of a clique must a new vertex be joined?

use proconio::input;

const MODULUS: u64 = 998_244_353;

fn total(open: &[usize], values: &[u64], joined: &[Vec<bool>]) -> u64 {
    let mut sum = 0;
    for &v in open {
        let mut rest = Vec::from_iter(v + 1..values.len());
        rest.retain(|&w| joined[v][w]);
        sum = (sum + values[v] * (1 + total(&rest, values, joined))) % MODULUS;
    }
    sum
}

fn main() {
    input! { n: usize, m: usize, values: [u64; n], edges: [(usize, usize); m] }
    let mut joined = vec![vec![false; n]; n];
    for (u, v) in edges {
        (joined[u][v], joined[v][u]) = (true, true);
    }
    println!("{}", total(&Vec::from_iter(0..n), &values, &joined));
}
