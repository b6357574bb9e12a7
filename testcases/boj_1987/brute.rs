//! Follows every walk to its end, remembering nothing between them.

use proconio::{input, marker::Chars};

fn longest(letters: &[Vec<char>], r: usize, c: usize, met: &str) -> usize {
    match letters.get(r).and_then(|row| row.get(c)) {
        Some(&letter) if !met.contains(letter) => {
            let met = format!("{met}{letter}");
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            let around = [(up, c), (r + 1, c), (r, left), (r, c + 1)];
            let lengths = around.map(|(r, c)| longest(letters, r, c, &met));
            lengths.into_iter().max().unwrap()
        }
        _ => met.len(),
    }
}

fn main() {
    input! { r: usize, _c: usize, letters: [Chars; r] }
    println!("{}", longest(&letters, 0, 0, ""));
}
