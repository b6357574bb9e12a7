//! Downhill paths. On a map of up to 300 × 300 heights, count the paths that step only to a
//! strictly lower neighbour, modulo 1,000,000,007. A single cell is a path.
//!
//! Idea: `atcoder_abc284_e` must walk every path, since what is left to it depends on where it has
//! been. A path that only descends can never meet itself, so the count from a cell is always the
//! same, and can be remembered.
//!
//! Cost: O(rows · columns), with a recursion no deeper than the 1,000 heights.

use proconio::input;

const MODULUS: u64 = 1_000_000_007;

fn paths_from(heights: &[Vec<u32>], r: usize, c: usize, memo: &mut [Vec<Option<u64>>]) -> u64 {
    if let Some(known) = memo[r][c] {
        return known;
    }
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    let mut paths = 1;
    for (y, x) in [(up, c), (r, left), (r, c + 1), (r + 1, c)] {
        if y < heights.len() && x < heights[y].len() && heights[y][x] < heights[r][c] {
            paths = (paths + paths_from(heights, y, x, memo)) % MODULUS;
        }
    }
    memo[r][c] = Some(paths);
    paths
}

fn main() {
    input! { rows: usize, columns: usize, heights: [[u32; columns]; rows] }
    let mut memo = vec![vec![None; columns]; rows];
    let total: u64 = (0..rows * columns)
        .map(|cell| paths_from(&heights, cell / columns, cell % columns, &mut memo))
        .sum();
    println!("{}", total % MODULUS);
}
