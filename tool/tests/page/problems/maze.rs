//! Counts the paths through a maze that is passed by reference. Input: `3  ... .#. ...`.

use proconio::marker::Bytes;

fn paths(maze: &mut Vec<Vec<u8>>, row: usize, column: usize) -> u32 {
    let n = maze.len();
    if (row, column) == (n - 1, n - 1) {
        return 1;
    }
    maze[row][column] = b'*';
    let mut total = 0;
    for (r, c) in [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))] {
        if r < n && c < n && maze[r][c] == b'.' {
            total += paths(maze, r, c);
        }
    }
    maze[row][column] = b'.';
    total
}

fn main() {
    proconio::input! { n: usize, mut maze: [Bytes; n] }
    println!("{}", paths(&mut maze, 0, 0));
}
