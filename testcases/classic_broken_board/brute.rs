//! Fills the rows from the top, testing each queen against all those above it.

use proconio::{input, marker::Usize1};

fn count(n: usize, broken: &[(usize, usize)], placed: &[usize]) -> u32 {
    let row = placed.len();
    if row == n {
        return 1;
    }
    let is_safe = |&column: &usize| {
        (0..row).all(|r| placed[r] != column && placed[r].abs_diff(column) != row - r)
            && !broken.contains(&(row, column))
    };
    (0..n)
        .filter(is_safe)
        .map(|column| count(n, broken, &[placed, &[column]].concat()))
        .sum()
}

fn main() {
    input! { n: usize, k: usize, broken: [(Usize1, Usize1); k] }
    println!("{}", count(n, &broken, &[]));
}
