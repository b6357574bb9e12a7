//! What becomes of a clue when a later one names the same square?

use algo::exact_cover::ExactCover;
use itertools::iproduct;
use proconio::{input, marker::Usize1};
use std::ops::ControlFlow;

const CAP: u32 = 1000;

fn main() {
    input! { h: usize, w: usize, k: usize, clues: [(Usize1, Usize1, Usize1); k] }
    let n = h * w;
    let mut sudoku = ExactCover::new(4 * n * n, 0);
    for (row, column, digit) in iproduct!(0..n, 0..n, 0..n) {
        let clue = clues.iter().rfind(|clue| (clue.0, clue.1) == (row, column));
        if !clue.is_some_and(|clue| clue.2 != digit) {
            let block = row / h * h + column / w;
            let [in_row, in_column, in_block] =
                [n + row, 2 * n + column, 3 * n + block].map(|unit| unit * n + digit);
            sudoku.add_row(
                (row, column, digit + 1),
                [row * n + column, in_row, in_column, in_block],
            );
        }
    }
    let mut grids = 0;
    sudoku.solve(|_| {
        grids += 1;
        match grids {
            CAP => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    println!("{grids}");
}
