//! How many days can it take in a 1000×1000 box, and can your program count that far?

use std::collections::VecDeque;

use proconio::input;

fn main() {
    input! { m: usize, n: usize, mut cells: [[i32; m]; n] }
    let mut queue = VecDeque::new();
    for (r, row) in cells.iter().enumerate() {
        queue.extend((0..m).filter(|&c| row[c] == 1).map(|c| (r, c, 0_i16)));
    }
    let mut days = 0;
    while let Some((r, c, day)) = queue.pop_front() {
        days = day;
        for (y, x) in [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ] {
            if y < n && x < m && cells[y][x] == 0 {
                cells[y][x] = 1;
                queue.push_back((y, x, day + 1));
            }
        }
    }
    println!(
        "{}",
        if cells.concat().contains(&0) {
            -1
        } else {
            days
        }
    );
}
