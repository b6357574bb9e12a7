//! What does your program do with a board that has no blank?

use itertools::Itertools;
use proconio::input;

fn fits(board: &[usize], at: usize, digit: usize) -> bool {
    let (r, c) = (at / 9, at % 9);
    (0..9).all(|i| {
        let in_box = (r / 3 * 3 + i / 3) * 9 + c / 3 * 3 + i % 3;
        board[r * 9 + i] != digit && board[i * 9 + c] != digit && board[in_box] != digit
    })
}

fn fill(board: &mut [usize], blanks: &[usize]) -> bool {
    let at = blanks[0];
    for digit in 1..=9 {
        if fits(board, at, digit) {
            board[at] = digit;
            if blanks.len() == 1 || fill(board, &blanks[1..]) {
                return true;
            }
            board[at] = 0;
        }
    }
    false
}

fn main() {
    input! { mut board: [usize; 81] }
    let blanks = (0..81).filter(|&at| board[at] == 0).collect_vec();
    fill(&mut board, &blanks);
    for row in board.chunks(9) {
        println!("{}", row.iter().join(" "));
    }
}
