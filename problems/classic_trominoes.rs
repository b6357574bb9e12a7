//! Tiling with trominoes. Count the ways to cover a board of up to 8 × 8, less its holes, with
//! L-shaped tiles of three squares.
//!
//! Idea: an exact cover, with a need for each square and a choice for each place that a tile can
//! lie. Such a place is a 2 × 2 block less one square, which may well be a hole.
//!
//! Cost: exponential in the area, since the tilings are found one by one.

use algo::exact_cover::ExactCover;
use itertools::{iproduct, Itertools};
use proconio::{input, marker::Usize1};

fn main() {
    input! { rows: usize, columns: usize, k: usize, holes: [(Usize1, Usize1); k] }
    let squares = iproduct!(0..rows, 0..columns)
        .filter(|square| !holes.contains(square))
        .collect_vec();
    let mut tiling = ExactCover::new(squares.len(), 0);
    for (r, c) in iproduct!(1..rows, 1..columns) {
        let block = [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)];
        for (a, b, c) in block.into_iter().tuple_combinations() {
            let needs = [a, b, c].map(|square| squares.binary_search(&square));
            if needs.iter().all(Result::is_ok) {
                tiling.add_row([a, b, c], needs.into_iter().flatten());
            }
        }
    }
    println!("{}", tiling.count());
}
