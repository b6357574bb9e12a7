//! How many vertices can there be, and how many fit in one of your sets?

use proconio::input;

const MODULUS: u64 = 998_244_353;

fn total(open: &[usize], values: &[u64], joined: &[u64]) -> u64 {
    let mut sum = 0;
    for (at, &v) in open.iter().enumerate() {
        let mut rest = open[at + 1..].to_vec();
        rest.retain(|&w| joined[v] >> w & 1 == 1);
        sum = (sum + values[v] * (1 + total(&rest, values, joined))) % MODULUS;
    }
    sum
}

fn main() {
    input! { n: usize, m: usize, values: [u64; n], edges: [(usize, usize); m] }
    let mut joined = vec![0; n];
    for (u, v) in edges {
        joined[u] |= 1 << v;
        joined[v] |= 1 << u;
    }
    println!("{}", total(&Vec::from_iter(0..n), &values, &joined));
}
