//! A hard board has millions of walks. How much work do you do for each step of each?

use std::collections::HashSet;

use proconio::input;
use proconio::marker::Bytes;

fn longest(r: usize, c: usize, seen: &HashSet<u8>, board: &[Vec<u8>]) -> u32 {
    let Some(letter) = board.get(r).and_then(|row| row.get(c)) else {
        return 0;
    };
    let mut seen: HashSet<u8> = seen.iter().copied().collect();
    if !seen.insert(*letter) {
        return 0;
    }
    let mut best = 0;
    for (y, x) in [
        (r + 1, c),
        (r, c + 1),
        (r.wrapping_sub(1), c),
        (r, c.wrapping_sub(1)),
    ] {
        best = best.max(longest(y, x, &seen, board));
    }
    best + 1
}

fn main() {
    input! { r: usize, _c: usize, board: [Bytes; r] }
    println!("{}", longest(0, 0, &HashSet::new(), &board));
}
