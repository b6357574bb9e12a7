//! How many days can it take, and how many cells do you look at on each?

use proconio::input;

fn main() {
    input! { m: usize, n: usize, mut cells: [[i32; m]; n] }
    let mut day = 1;
    loop {
        let mut has_changed = false;
        for (r, c) in (0..n).flat_map(|r| (0..m).map(move |c| (r, c))) {
            if cells[r][c] != day {
                continue;
            }
            for (y, x) in [
                (r + 1, c),
                (r, c + 1),
                (r.wrapping_sub(1), c),
                (r, c.wrapping_sub(1)),
            ] {
                if y < n && x < m && cells[y][x] == 0 {
                    (cells[y][x], has_changed) = (day + 1, true);
                }
            }
        }
        if !has_changed {
            break;
        }
        day += 1;
    }
    println!(
        "{}",
        if cells.concat().contains(&0) {
            -1
        } else {
            day - 1
        }
    );
}
