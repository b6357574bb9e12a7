//! How long can the shortest path through a 100×100 maze be, and can your program count that far?

use std::collections::VecDeque;

use proconio::input;
use proconio::marker::Bytes;

fn main() {
    input! { n: usize, m: usize, maze: [Bytes; n] }
    let mut distance = vec![vec![0_u8; m]; n];
    distance[0][0] = 1;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((r, c)) = queue.pop_front() {
        for (y, x) in [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ] {
            if y < n && x < m && maze[y][x] == b'1' && distance[y][x] == 0 {
                distance[y][x] = distance[r][c].saturating_add(1);
                queue.push_back((y, x));
            }
        }
    }
    println!("{}", distance[n - 1][m - 1]);
}
