//! Is the mirror image of a placement allowed whenever the placement is?

use proconio::input;
use proconio::marker::Bytes;

fn count(queens: &mut Vec<usize>, board: &[Vec<u8>]) -> u32 {
    let row = queens.len();
    if row == 8 {
        return 1;
    }
    let mut ways = 0;
    for column in 0..if row == 0 { 4 } else { 8 } {
        let mut above = queens.iter().rev().zip(1..);
        let is_safe = above.all(|(&c, rows)| c != column && c.abs_diff(column) != rows);
        if is_safe && board[row][column] == b'.' {
            queens.push(column);
            ways += count(queens, board);
            queens.pop();
        }
    }
    ways
}

fn main() {
    input! { board: [Bytes; 8] }
    println!("{}", 2 * count(&mut Vec::new(), &board));
}
