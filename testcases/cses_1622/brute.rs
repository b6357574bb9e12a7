//! Inserts each letter at every place of every string so far, then sorts and drops the repeats.

use itertools::iproduct;
use proconio::{input, marker::Chars};

fn main() {
    input! { letters: Chars }
    let mut strings = vec![String::new()];
    for (length, letter) in letters.into_iter().enumerate() {
        strings = iproduct!(strings, 0..=length)
            .map(|(text, at)| format!("{}{letter}{}", &text[..at], &text[at..]))
            .collect();
    }
    strings.sort();
    strings.dedup();
    println!("{}\n{}", strings.len(), strings.join("\n"));
}
