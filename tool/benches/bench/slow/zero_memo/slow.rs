//! Counts the paths through a grid, with a memo in which 0 also means "not yet known".

use proconio::{input, marker::Bytes};

fn paths(grid: &[Vec<u8>], memo: &mut [Vec<u32>], r: usize, c: usize) -> u32 {
    if r == grid.len() || c == grid[r].len() || grid[r][c] == b'#' { return 0; } // hot
    if memo[r][c] == 0 { memo[r][c] = (paths(grid, memo, r + 1, c) + paths(grid, memo, r, c + 1)) % 1_000_000_007; } // hot
    memo[r][c]
}

fn main() {
    input! { h: usize, w: usize, grid: [Bytes; h] }
    let mut memo = vec![vec![0; w]; h];
    memo[h - 1][w - 1] = 1;
    println!("{}", paths(&grid, &mut memo, 0, 0));
}
