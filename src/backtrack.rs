//! Marks for the branches of your own recursive search.
//!
//! Write the recursion as you always would. Wrap its first call in [`search`], pass each
//! promising test through [`branch`], and call [`solution`] on a complete answer. The marks
//! describe the state-space tree, and an ordinary build reduces them to the test alone.
//! `bonsai trace` draws that tree, with the state that [`show`] and its kin give each node.
//!
//! ```
//! use algo::backtrack::{branch, search, solution, Promising};
//!
//! /// Counts the ways to write `rest` as an ordered sum of ones and twos.
//! fn count(rest: u32) -> u32 {
//!     if rest == 0 {
//!         solution();
//!         return 1;
//!     }
//!     let mut ways = 0;
//!     for step in [1, 2] {
//!         if let Promising(_node) = branch(step, step <= rest) {
//!             ways += count(rest - step);
//!         }
//!     }
//!     ways
//! }
//!
//! assert_eq!(search(|| count(4)), 5);
//! ```

use std::fmt::{Debug, Display};

#[cfg(feature = "trace")]
use crate::observe;
#[cfg(feature = "trace")]
pub use crate::observe::Node;
pub use Branch::{Promising, Pruned};

/// The outcome of a promising test.
///
/// This is not an `Option`, whose `is_some` would drop the node before its subtree is searched.
#[must_use = "search the subtree inside `if let Promising(_node) = branch(..)`"]
pub enum Branch {
    /// The choice may lead to a solution. Keep the node alive while searching below it.
    Promising(Node),
    /// No solution lies below the choice.
    Pruned,
}

/// A promising node of the state-space tree. Dropping it backs out to its parent.
#[cfg(not(feature = "trace"))]
pub struct Node(());

/// Runs a search from the root of its state-space tree, and returns its result. O(1).
#[inline(always)]
pub fn search<T>(mut root: impl FnMut() -> T) -> T {
    #[cfg(feature = "estimate")]
    let mut root = || crate::estimate::search(&mut root);
    #[cfg(feature = "trace")]
    return observe::search(&mut root);
    #[cfg(not(feature = "trace"))]
    root()
}

/// Marks one checked node: the `choice` that leads to it, and whether it is `promising`. O(1).
#[inline(always)]
pub fn branch(_choice: impl Debug, promising: bool) -> Branch {
    #[cfg(feature = "estimate")]
    let promising = crate::estimate::branch(promising);
    #[cfg(feature = "trace")]
    return observe::branch(&_choice, promising).map_or(Pruned, Promising);
    #[cfg(not(feature = "trace"))]
    if promising {
        Promising(Node(()))
    } else {
        Pruned
    }
}

/// Marks the current node as a solution. O(1).
#[inline(always)]
pub fn solution() {
    #[cfg(feature = "estimate")]
    crate::estimate::solution();
    #[cfg(feature = "trace")]
    observe::tree::solution();
}

/// Gives the current node a text, for a trace to show beside the tree. O(1).
///
/// As with every `show` mark, only a trace calls the closure, and only for a node that it may
/// draw. A node keeps the first state that it is given; one with none shows its nearest ancestor's.
///
/// ```
/// # let (chosen, sum) = (vec![3, 4], 7);
/// algo::backtrack::show(|| format!("{chosen:?} add up to {sum}"));
/// ```
#[inline(always)]
pub fn show<T: Display>(_text: impl FnOnce() -> T) {
    #[cfg(feature = "trace")]
    observe::state::text(_text);
}

/// Gives the current node an `n` × `n` chessboard, with a queen on each `(row, column)`. O(1).
///
/// ```
/// let columns = [1, 3];
/// algo::backtrack::show_queens(4, columns.iter().copied().enumerate());
/// ```
#[inline(always)]
pub fn show_queens(_n: usize, _squares: impl IntoIterator<Item = (usize, usize)>) {
    #[cfg(feature = "trace")]
    observe::state::queens(_n, _squares);
}

/// Gives the current node a grid, with the text of each cell from its row and column. O(1).
///
/// ```
/// let maze = [['.', '#'], ['.', '.']];
/// algo::backtrack::show_grid(2, 2, |row, column| maze[row][column]);
/// ```
#[inline(always)]
pub fn show_grid<T: Display>(_rows: usize, _columns: usize, _cell: impl FnMut(usize, usize) -> T) {
    #[cfg(feature = "trace")]
    observe::state::grid(_rows, _columns, 0, _cell);
}

/// Like [`show_grid`], for a Sudoku whose boxes have this side: 3 for the usual one. O(1).
///
/// ```
/// let board = [['.'; 9]; 9];
/// algo::backtrack::show_sudoku(3, |row, column| board[row][column]);
/// ```
#[inline(always)]
pub fn show_sudoku<T: Display>(_box_side: usize, _cell: impl FnMut(usize, usize) -> T) {
    #[cfg(feature = "trace")]
    observe::state::grid(_box_side.pow(2), _box_side.pow(2), _box_side, _cell);
}

/// Tells a trace that the next [`branch`] tries `cell` at this row and column of the grid. O(1).
///
/// A pruned node has no state of its own, so this is how its cell gets marked.
///
/// ```
/// algo::backtrack::show_try(0, 2, 7);
/// let _ = algo::backtrack::branch(7, false);
/// ```
#[inline(always)]
pub fn show_try(_row: usize, _column: usize, _cell: impl Display) {
    #[cfg(feature = "trace")]
    observe::state::tried(_row, _column, _cell);
}
