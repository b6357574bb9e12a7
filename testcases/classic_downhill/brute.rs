//! Starts a walker on every cell, and moves them all a step at a time until none is left.

use itertools::iproduct;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, heights: [[u32; m]; n] }
    let (mut walkers, mut total) = (vec![vec![1u64; m]; n], 0);
    while walkers.iter().flatten().any(|&count| count > 0) {
        total += walkers.iter().flatten().sum::<u64>();
        let mut next = vec![vec![0; m]; n];
        for (r, c, (down, right)) in iproduct!(0..n, 0..m, [(-1, 0), (1, 0), (0, -1), (0, 1)]) {
            let (y, x) = (r.wrapping_add_signed(down), c.wrapping_add_signed(right));
            if y < n && x < m && heights[y][x] < heights[r][c] {
                next[y][x] = (next[y][x] + walkers[r][c]) % 1_000_000_007;
            }
        }
        walkers = next;
    }
    println!("{}", total % 1_000_000_007);
}
