//! How many queens does your search place when a whole row is reserved?

use proconio::input;
use proconio::marker::Bytes;

fn count(queens: &mut Vec<usize>, board: &[Vec<u8>]) -> u32 {
    let row = queens.len();
    if row == board.len() {
        return 1;
    }
    let mut ways = 0;
    for column in 0..8 {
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
    input! { mut board: [Bytes; 8] }
    board.retain(|row| row.contains(&b'.'));
    println!("{}", count(&mut Vec::new(), &board));
}
