//! After your search has backed out of a cell, may another walk still use that cell's letter?

use proconio::input;
use proconio::marker::Bytes;

fn longest(r: usize, c: usize, seen: &mut u32, board: &[Vec<u8>]) -> u32 {
    let Some(letter) = board.get(r).and_then(|row| row.get(c)) else {
        return 0;
    };
    let bit = 1 << (letter - b'A');
    if *seen & bit != 0 {
        return 0;
    }
    *seen |= bit;
    let mut best = 0;
    for (y, x) in [
        (r + 1, c),
        (r, c + 1),
        (r.wrapping_sub(1), c),
        (r, c.wrapping_sub(1)),
    ] {
        best = best.max(longest(y, x, seen, board));
    }
    best + 1
}

fn main() {
    input! { r: usize, _c: usize, board: [Bytes; r] }
    println!("{}", longest(0, 0, &mut 0, &board));
}
