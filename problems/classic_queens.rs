//! N-Queens, as the textbook has it. Given n, print how many ways there are to place n queens on
//! an n×n board with none attacking another, and how many nodes the search checked.
//!
//! Idea: every row holds one queen, so a node of the state-space tree is a choice of columns for
//! the first few rows. It is promising if its newest queen attacks no earlier one, and only
//! promising nodes get children. For n = 8 that leaves 15,721 nodes of 19,173,961.
//!
//! Cost: O(n) for each node checked, and at most n! promising nodes on each level.

use algo::backtrack::{branch, search, show_queens, solution, Promising};
use proconio::input;

/// Whether the next row's queen can stand in `column`, given the columns of those above it.
fn promising(placed: &[usize], column: usize) -> bool {
    let row = placed.len();
    placed
        .iter()
        .enumerate()
        .all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
}

/// Counts the ways to complete the board, and adds the nodes checked on the way to `nodes`.
fn queens(n: usize, placed: &mut Vec<usize>, nodes: &mut u64) -> u64 {
    show_queens(n, placed.iter().copied().enumerate());
    if placed.len() == n {
        solution();
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        *nodes += 1;
        if let Promising(_node) = branch(column, promising(placed, column)) {
            placed.push(column);
            solutions += queens(n, placed, nodes);
            placed.pop();
        }
    }
    solutions
}

fn main() {
    input! { n: usize }
    let (solutions, nodes) = search(|| {
        let mut nodes = 1; // The root: an empty board.
        let solutions = queens(n, &mut Vec::new(), &mut nodes);
        (solutions, nodes)
    });
    println!("{solutions} {nodes}");
}
