//! Tries all 8! ways to give each row a column of its own.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { given: [(usize, usize)] }
    for columns in (0..8_usize).permutations(8) {
        let apart = |a: usize, b: usize| columns[a].abs_diff(columns[b]) != a - b;
        if given.iter().all(|&(row, column)| columns[row] == column)
            && (0..8).all(|a| (0..a).all(|b| apart(a, b)))
        {
            for column in columns {
                println!("{}Q{}", ".".repeat(column), ".".repeat(7 - column));
            }
        }
    }
}
