//! Covers the first bare square in each of the four ways, with the board as a bit mask.

use itertools::iproduct;
use proconio::input;

/// Rows are 10 bits apart, so that no tile reaches from one row's end to the next one's start.
fn count(bare: u128) -> u64 {
    if bare == 0 {
        return 1;
    }
    let first = 1 << bare.trailing_zeros();
    let tiles = [(1, 10), (1, 11), (9, 10), (10, 11)].map(|(a, b)| first | first << a | first << b);
    tiles
        .iter()
        .filter(|&&tile| bare & tile == tile)
        .map(|tile| count(bare - tile))
        .sum()
}

fn main() {
    input! { n: usize, m: usize, k: usize, holes: [(usize, usize); k] }
    let squares = iproduct!(1..=n, 1..=m).filter(|square| !holes.contains(square));
    println!("{}", count(squares.map(|(r, c)| 1 << (10 * r + c)).sum()));
}
