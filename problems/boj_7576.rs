//! Tomatoes. Each cell of a box of up to 1,000 × 1,000 holds a ripe tomato (1), an unripe one (0)
//! or nothing (−1). Every day, ripeness spreads to the four adjacent cells. Print the days until
//! all are ripe, or −1 if that never happens.
//!
//! Idea: one breadth-first search from all the ripe tomatoes at once gives the day on which each
//! other ripens. The answer is the latest.
//!
//! Cost: O(rows · columns) time and memory.

use algo::grid::{Cell, Grid};
use proconio::input;

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;

fn main() {
    input! { columns: usize, rows: usize, tomatoes: [[i8; columns]; rows] }
    let grid = Grid::new(rows, columns);
    let at = |(row, column): Cell| tomatoes[row][column];
    let ripe = grid.cells().filter(|&cell| at(cell) == RIPE);
    let day = grid.distances(ripe, |cell| at(cell) == UNRIPE);
    let last = grid
        .cells()
        .filter(|&cell| at(cell) == UNRIPE)
        .try_fold(0, |last, (row, column)| Some(day[row][column]?.max(last)));
    match last {
        Some(days) => println!("{days}"),
        None => println!("-1"),
    }
}
