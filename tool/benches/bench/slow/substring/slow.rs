//! Where a pattern first occurs in a text, by trying each start.

use proconio::{input, marker::Bytes};

fn main() {
    input! { text: Bytes, pattern: Bytes }
    for start in 0..(text.len() + 1).saturating_sub(pattern.len()) {
        let mut k = 0;
        while k < pattern.len() && text[start + k] == pattern[k] { k += 1; } // hot
        if k == pattern.len() {
            return println!("{start}");
        }
    }
    println!("-1");
}
