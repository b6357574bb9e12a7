//! Can a bishop on the first square that is free cost you two bishops later?

use proconio::input;

fn most(diagonal: usize, used: u32, board: &[Vec<u8>]) -> u32 {
    let n = board.len();
    if diagonal >= 2 * n - 1 {
        return 0;
    }
    for r in diagonal.saturating_sub(n - 1)..n.min(diagonal + 1) {
        let (c, other) = (diagonal - r, 1 << (n + 2 * r - diagonal));
        if board[r][c] == 1 && used & other == 0 {
            return 1 + most(diagonal + 2, used | other, board);
        }
    }
    most(diagonal + 2, used, board)
}

fn main() {
    input! { n: usize, board: [[u8; n]; n] }
    println!("{}", most(0, 0, &board) + most(1, 0, &board));
}
