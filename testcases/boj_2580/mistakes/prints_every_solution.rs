//! A board may have several solutions. What does your search do after it has found one?

use itertools::Itertools;
use proconio::input;

fn fits(board: &[usize], at: usize, digit: usize) -> bool {
    let (r, c) = (at / 9, at % 9);
    (0..9).all(|i| {
        let in_box = (r / 3 * 3 + i / 3) * 9 + c / 3 * 3 + i % 3;
        board[r * 9 + i] != digit && board[i * 9 + c] != digit && board[in_box] != digit
    })
}

fn fill(board: &mut [usize]) {
    let Some(at) = board.iter().position(|&digit| digit == 0) else {
        return board
            .chunks(9)
            .for_each(|row| println!("{}", row.iter().join(" ")));
    };
    for digit in 1..=9 {
        if fits(board, at, digit) {
            board[at] = digit;
            fill(board);
            board[at] = 0;
        }
    }
}

fn main() {
    input! { mut board: [usize; 81] }
    fill(&mut board);
}
