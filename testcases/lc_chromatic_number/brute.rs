//! For k = 1, 2, … tries all k^n colourings.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let proper = |colours: Vec<usize>| edges.iter().all(|&(a, b)| colours[a] != colours[b]);
    let enough = |&k: &usize| (0..n).map(|_| 0..k).multi_cartesian_product().any(proper);
    println!("{}", (1..=n).find(enough).unwrap());
}
