//! Does every best path have a wall to break?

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
    let ends = [1].map(|broken| reached.distance(2 * (cells - 1) + broken));
    match ends.into_iter().flatten().min() {
        Some(steps) => println!("{}", steps + 1),
        None => println!("-1"),
    }
}
