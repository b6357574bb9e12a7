//! Bishops. On a board of at most 10×10, bishops may stand only on the squares marked 1. Print the
//! most that fit with none attacking another.
//!
//! Idea: a rising diagonal holds at most one bishop, so go through those, giving each a square on
//! an unused falling diagonal or leaving it empty. Bishops on light and dark squares never meet:
//! two searches of half the depth replace one, and their costs add where they would multiply.
//! A node is promising only if a bishop on every remaining diagonal would beat the best so far.
//!
//! Cost: for each colour, at most the product of (length + 1) over its diagonals: under 10^7.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::{iproduct, Itertools};
use proconio::input;

type Square = (usize, usize);

/// Fills the rising `diagonals`. `used` has a bit for each falling one that holds a bishop.
fn place(n: usize, diagonals: &[Vec<Square>], used: u32, best: &mut usize) {
    let placed = used.count_ones() as usize;
    show(|| format!("{placed} placed; the best so far is {best}"));
    let Some((squares, rest)) = diagonals.split_first() else {
        solution();
        *best = placed;
        return;
    };
    for &(row, column) in squares {
        let falling = 1 << (n + row - column);
        let promising = used & falling == 0 && placed + 1 + rest.len() > *best;
        if let Promising(_node) = branch((row, column), promising) {
            place(n, rest, used | falling, best);
        }
    }
    if let Promising(_node) = branch(format_args!("no bishop"), placed + rest.len() > *best) {
        place(n, rest, used, best);
    }
}

fn main() {
    input! { n: usize, board: [[u8; n]; n] }
    let mut rising = vec![Vec::new(); 2 * n - 1];
    for (row, column) in iproduct!(0..n, 0..n) {
        if board[row][column] == 1 {
            rising[row + column].push((row, column));
        }
    }
    let bishops = search(|| {
        let mut bishops = 0;
        for (first, colour) in [(0, "light squares"), (1, "dark squares")] {
            if let Promising(_node) = branch(format_args!("{colour}"), true) {
                let diagonals = rising.iter().skip(first).step_by(2).cloned().collect_vec();
                let mut best = 0;
                place(n, &diagonals, 0, &mut best);
                bishops += best;
            }
        }
        bishops
    });
    println!("{bishops}");
}
