//! Counts the peaceful ways to fill the first k rows; each with k < n has n children to check.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    let peaceful = |columns: &Vec<usize>| {
        (0..columns.len()).all(|a| (0..a).all(|b| columns[a].abs_diff(columns[b]) != a - b))
    };
    let ways = |k| (0..n).permutations(k).filter(peaceful).count();
    println!("{} {}", ways(n), 1 + n * (0..n).map(ways).sum::<usize>());
}
