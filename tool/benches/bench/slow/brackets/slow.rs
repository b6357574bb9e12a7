//! The sum of the distances between matching brackets, scanning ahead from each.

use proconio::{input, marker::Bytes};

fn main() {
    input! { s: Bytes }
    let mut sum = 0;
    for open in (0..s.len()).filter(|&i| s[i] == b'(') {
        let (mut close, mut depth) = (open, 1);
        while depth > 0 { close += 1; depth += if s[close] == b'(' { 1 } else { -1 }; } // hot
        sum += close - open;
    }
    println!("{sum}");
}
