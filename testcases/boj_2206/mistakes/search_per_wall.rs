//! How many searches do you run on the largest maze, and what does each one cost?

use proconio::{input, marker::Bytes};
use std::collections::VecDeque;

fn shortest(maze: &[Vec<u8>], broken: (usize, usize)) -> Option<u32> {
    let (n, m) = (maze.len(), maze[0].len());
    let mut cells = vec![vec![None; m]; n];
    let mut queue = VecDeque::from([(0, 0, 1)]);
    while let Some((r, c, count)) = queue.pop_front() {
        if r < n && c < m && cells[r][c].is_none() && (maze[r][c] == b'0' || (r, c) == broken) {
            cells[r][c] = Some(count);
            let around = [
                (r + 1, c),
                (r, c + 1),
                (r.wrapping_sub(1), c),
                (r, c.wrapping_sub(1)),
            ];
            queue.extend(around.map(|(r, c)| (r, c, count + 1)));
        }
    }
    cells[n - 1][m - 1]
}

fn main() {
    input! { n: usize, m: usize, maze: [Bytes; n] }
    let lengths = (0..n * m).filter_map(|cell| shortest(&maze, (cell / m, cell % m)));
    println!("{}", lengths.min().map_or(-1, i64::from));
}
