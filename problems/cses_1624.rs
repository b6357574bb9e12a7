//! Chessboard and Queens. Count the ways to place eight queens on a chessboard with none attacking
//! another and none on a reserved square (`*`). Reserved squares do not block attacks.
//!
//! Idea: the search of `classic_queens`, with one more condition in the promising test.
//!
//! Cost: at most the 15,721 nodes of the open board.

use algo::backtrack::{branch, search, show_queens, solution, Promising};
use proconio::{input, marker::Chars};

/// Counts the ways to go on, given the column of the queen in each row so far.
fn count(board: &[Vec<char>], queens: &mut Vec<usize>) -> u32 {
    show_queens(board.len(), queens.iter().copied().enumerate());
    let row = queens.len();
    if row == board.len() {
        solution();
        return 1;
    }
    let mut ways = 0;
    for (column, &square) in board[row].iter().enumerate() {
        let attacks = |(r, &c): (usize, &usize)| c == column || c.abs_diff(column) == row - r;
        let promising = square == '.' && !queens.iter().enumerate().any(attacks);
        if let Promising(_node) = branch(column, promising) {
            queens.push(column);
            ways += count(board, queens);
            queens.pop();
        }
    }
    ways
}

fn main() {
    input! { board: [Chars; 8] }
    println!("{}", search(|| count(&board, &mut Vec::new())));
}
