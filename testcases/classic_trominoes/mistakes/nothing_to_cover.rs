//! In how many ways can you tile a board that has no square left to cover?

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
    println!(
        "{}",
        if squares.is_empty() {
            0
        } else {
            tiling.count()
        }
    );
}
