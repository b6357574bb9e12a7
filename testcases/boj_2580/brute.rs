//! Fills the blanks in reading order, trying each digit that its row, column and box lack.

use itertools::Itertools;
use proconio::input;

fn fill(grid: &mut [u8]) -> bool {
    let Some(at) = grid.iter().position(|&digit| digit == 0) else {
        return true;
    };
    let block = |square: usize| (square / 27, square % 9 / 3);
    let sees =
        |other: usize| other / 9 == at / 9 || other % 9 == at % 9 || block(other) == block(at);
    for digit in 1..=9 {
        if !(0..81).any(|other| grid[other] == digit && sees(other)) {
            grid[at] = digit;
            if fill(grid) {
                return true;
            }
            grid[at] = 0;
        }
    }
    false
}

fn main() {
    input! { mut grid: [u8; 81] }
    assert!(fill(&mut grid), "the puzzle has no solution");
    for row in grid.chunks(9) {
        println!("{}", row.iter().join(" "));
    }
}
