//! Breaking one wall. In a grid of up to 1,000 × 1,000 digits, 1 is a wall, and one wall may be
//! broken. Print the fewest cells on a path from the top left to the bottom right, or −1.
//!
//! Idea: search states, not cells. A state is a cell and the number of walls broken, so the maze
//! has two layers, and a step onto a wall leads from the first to the second.
//!
//! Cost: O(rows · columns) time and memory.

use algo::graph::bfs;
use algo::grid::Grid;
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let (grid, cells, maze) = (Grid::new(rows, columns), rows * columns, &maze);
    let reached = bfs(2 * cells, [0], |state| {
        let (cell, broken) = (state / 2, state % 2);
        let around = grid.neighbours((cell / columns, cell % columns));
        around.filter_map(move |(row, column)| {
            let broken = broken + usize::from(maze[row][column] == b'1');
            (broken <= 1).then_some(2 * (row * columns + column) + broken)
        })
    });
    let ends = [0, 1].map(|broken| reached.distance(2 * (cells - 1) + broken));
    match ends.into_iter().flatten().min() {
        Some(steps) => println!("{}", steps + 1),
        None => println!("-1"),
    }
}
