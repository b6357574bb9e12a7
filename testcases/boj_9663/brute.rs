//! Tries all n! ways to give each row a column of its own.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    let peaceful = |columns: &Vec<usize>| {
        (0..n).all(|a| (0..a).all(|b| columns[a].abs_diff(columns[b]) != a - b))
    };
    println!("{}", (0..n).permutations(n).filter(peaceful).count());
}
