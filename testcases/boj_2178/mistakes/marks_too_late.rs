//! In a maze with no walls, how often can one cell enter your queue?

use std::collections::VecDeque;

use proconio::input;
use proconio::marker::Bytes;

fn main() {
    input! { n: usize, m: usize, maze: [Bytes; n] }
    let mut distance = vec![vec![0_u32; m]; n];
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    while let Some((r, c, cells)) = queue.pop_front() {
        distance[r][c] = cells;
        for (y, x) in [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ] {
            if y < n && x < m && maze[y][x] == b'1' && distance[y][x] == 0 {
                queue.push_back((y, x, cells + 1));
            }
        }
    }
    println!("{}", distance[n - 1][m - 1]);
}
