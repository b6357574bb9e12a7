//! Tries all 8! ways to give each row a column of its own.

use itertools::Itertools;
use proconio::{input, marker::Chars};

fn main() {
    input! { board: [Chars; 8] }
    let allowed = |columns: &Vec<usize>| {
        (0..8).all(|row| board[row][columns[row]] == '.')
            && (0..8).all(|a| (0..a).all(|b| columns[a].abs_diff(columns[b]) != a - b))
    };
    println!("{}", (0..8).permutations(8).filter(allowed).count());
}
