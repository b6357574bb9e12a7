//! Counting Sudokus. A grid of side n = h·w ≤ 9 has boxes of h × w. Count the full grids that agree
//! with the clues, up to 1,000.
//!
//! Idea: an exact cover of 4n² needs: a digit for every square, and a place for every digit in each
//! row, column and box. A move meets four. `boj_2580` searches the same way by hand, and copies its
//! list of moves at each node, where dancing links unlink them and link them back.
//!
//! Cost: exponential in the blanks at worst.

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
        let forbids = |&(r, c, d): &(usize, usize, usize)| (r, c) == (row, column) && d != digit;
        if !clues.iter().any(forbids) {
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
