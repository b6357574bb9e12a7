//! Sweeps the maze once for each cell, lowering every count to a neighbour's plus one.

use itertools::iproduct;
use proconio::{input, marker::Chars};

fn main() {
    input! { n: usize, m: usize, maze: [Chars; n] }
    let mut cells = vec![vec![n * m; m + 2]; n + 2];
    cells[1][1] = 1;
    for (_, r, c) in iproduct!(0..n * m, 1..=n, 1..=m) {
        for (y, x) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            if maze[r - 1][c - 1] == '1' {
                cells[r][c] = cells[r][c].min(cells[y][x] + 1);
            }
        }
    }
    println!("{}", cells[n][m]);
}
