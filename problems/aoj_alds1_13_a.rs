//! 8 Queens Problem. Some queens are on a chessboard already, in rows and columns counted from 0.
//! Print the one way to make them eight with none attacking another.
//!
//! Idea: place a queen in each row, and stop at the first full board. The given queens are on the
//! board from the start, so they prune the rows above them as well as those below. In a given
//! queen's own row, only its square passes the test.
//!
//! Cost: at most the 15,721 nodes of the open board.

use algo::backtrack::{branch, search, show_queens, solution, Promising};
use proconio::input;

const N: usize = 8;

type Square = (usize, usize);

fn attacks(a: Square, b: Square) -> bool {
    let (rows, columns) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    a != b && (rows == 0 || columns == 0 || rows == columns)
}

/// The queens placed so far, and those given for the rows below.
fn queens<'a>(given: &'a [Square], placed: &'a [usize]) -> impl Iterator<Item = Square> + 'a {
    let below = given
        .iter()
        .copied()
        .filter(|&(row, _)| row >= placed.len());
    placed.iter().copied().enumerate().chain(below)
}

/// The column of each row's queen, on a full board that begins with the columns `placed`.
fn complete(given: &[Square], placed: &mut Vec<usize>) -> Option<Vec<usize>> {
    show_queens(N, queens(given, placed));
    let row = placed.len();
    if row == N {
        solution();
        return Some(placed.clone());
    }
    for column in 0..N {
        let safe = !queens(given, placed).any(|queen| attacks(queen, (row, column)));
        if let Promising(_node) = branch((row, column), safe) {
            placed.push(column);
            if let Some(board) = complete(given, placed) {
                return Some(board);
            }
            placed.pop();
        }
    }
    None
}

fn main() {
    input! { k: usize, given: [(usize, usize); k] }
    let board = search(|| complete(&given, &mut Vec::new()));
    for column in board.expect("the board can be completed") {
        println!("{}Q{}", ".".repeat(column), ".".repeat(N - 1 - column));
    }
}
