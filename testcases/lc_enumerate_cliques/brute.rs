//! Tests every pair in every non-empty set of vertices.

use itertools::Itertools;
use proconio::input;

const MODULUS: u64 = 998_244_353;

fn main() {
    input! { n: usize, m: usize, values: [u64; n], edges: [(usize, usize); m] }
    let joined = |(a, b)| edges.contains(&(a, b)) || edges.contains(&(b, a));
    let mut sum = 0;
    for set in (0..n).powerset().skip(1) {
        if set.iter().copied().tuple_combinations().all(joined) {
            sum += set
                .iter()
                .fold(1, |product, &v| product * values[v] % MODULUS);
        }
    }
    println!("{}", sum % MODULUS);
}
