//! Maze. In a grid of up to 100 × 100 digits, 1 is open and 0 is a wall. Print the fewest cells on
//! a path from the top left to the bottom right, counting both ends.
//!
//! Idea: breadth-first search reaches cells in order of distance, so its first arrival is by a
//! shortest path. That path has one more cell than it has steps.
//!
//! Cost: O(rows · columns).

use algo::grid::Grid;
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let open = |(row, column): (usize, usize)| maze[row][column] == b'1';
    let distances = Grid::new(rows, columns).distances([(0, 0)], open);
    let steps = distances[rows - 1][columns - 1].expect("a path exists");
    println!("{}", steps + 1);
}
