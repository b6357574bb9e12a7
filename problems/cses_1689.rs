//! Knight's Tour. From column x and row y of a chessboard, visit every square once by knight's
//! moves. Print the board with the squares numbered in the order of any such tour.
//!
//! Idea: the order of the branches decides how soon a first solution turns up. Warnsdorff's rule
//! tries the square with the fewest ways on first, before it is cut off; a tie goes to the square
//! farther from the centre. A square with no way on is promising only as the last.
//!
//! Cost: exponential in principle, but the rule leaves next to nothing to undo.

use std::cmp::Reverse;

use algo::backtrack::{branch, search, show_grid, solution, Promising};
use algo::grid::{Cell, Grid, KNIGHT};
use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// The step at which each square is visited, or 0.
type Board = [[u8; 8]; 8];

fn exits(board: &Board, from: Cell) -> Vec<Cell> {
    let moves = Grid::new(8, 8).moves(from, KNIGHT);
    moves
        .filter(|&(row, column)| board[row][column] == 0)
        .collect()
}

/// Visits `at` as number `step`, and then all the squares left, if it can.
fn tour(board: &mut Board, at: Cell, step: u8) -> bool {
    board[at.0][at.1] = step;
    show_grid(8, 8, |row, column| board[row][column]);
    if step == 64 {
        solution();
        return true;
    }
    let off_centre =
        |(row, column): Cell| (2 * row).abs_diff(7).pow(2) + (2 * column).abs_diff(7).pow(2);
    let rank = |next| (exits(board, next).len(), Reverse(off_centre(next)), next);
    for (ways_on, _, next) in exits(board, at).into_iter().map(rank).sorted() {
        if let Promising(_node) = branch(next, ways_on > 0 || step == 63) {
            if tour(board, next, step + 1) {
                return true;
            }
        }
    }
    board[at.0][at.1] = 0;
    false
}

fn main() {
    input! { column: Usize1, row: Usize1 }
    let board = search(|| {
        let mut board = [[0; 8]; 8];
        tour(&mut board, (row, column), 1).then_some(board)
    });
    for row in board.expect("every square starts a tour") {
        println!("{}", row.iter().join(" "));
    }
}
