//! Counts the palindromes of odd length, by growing each from its middle, with runs squeezed first.

use proconio::{input, marker::Bytes};

fn main() {
    input! { mut s: Bytes }
    s.dedup();
    let mut count = 0;
    for i in 0..s.len() {
        let mut k = 1;
        while k <= i && i + k < s.len() && s[i - k] == s[i + k] { k += 1; } // hot
        count += k;
    }
    println!("{count}");
}
