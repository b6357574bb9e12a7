//! How many diagonals has the board in one direction, and how many do you visit?

use proconio::input;

fn most(diagonal: usize, used: u32, board: &[Vec<u8>]) -> u32 {
    let n = board.len();
    if diagonal >= 2 * n - 2 {
        return 0;
    }
    let mut best = most(diagonal + 2, used, board);
    for r in diagonal.saturating_sub(n - 1)..n.min(diagonal + 1) {
        let (c, other) = (diagonal - r, 1 << (n + 2 * r - diagonal));
        if board[r][c] == 1 && used & other == 0 {
            best = best.max(1 + most(diagonal + 2, used | other, board));
        }
    }
    best
}

fn main() {
    input! { n: usize, board: [[u8; n]; n] }
    println!("{}", most(0, 0, &board) + most(1, 0, &board));
}
