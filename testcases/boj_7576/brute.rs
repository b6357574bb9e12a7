//! Plays out each day on a copy of the box, until nothing changes.

use itertools::iproduct;
use proconio::input;

fn main() {
    input! { m: usize, n: usize, mut today: [[i8; m]; n] }
    let mut days = 0;
    loop {
        let mut tomorrow = today.clone();
        for (r, c) in iproduct!(0..n, 0..m) {
            let ripe = |r: usize, c: usize| r < n && c < m && today[r][c] == 1;
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            let near = ripe(up, c) || ripe(r + 1, c) || ripe(r, left) || ripe(r, c + 1);
            if today[r][c] == 0 && near {
                tomorrow[r][c] = 1;
            }
        }
        if tomorrow == today {
            break;
        }
        (today, days) = (tomorrow, days + 1);
    }
    println!(
        "{}",
        if today.concat().contains(&0) {
            -1
        } else {
            days
        }
    );
}
