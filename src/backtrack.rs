//! Marks for the branches of your own recursive search.
//!
//! Write the recursion as you always would. Wrap its first call in [`search`], pass each
//! promising test through [`branch`], and call [`solution`] on a complete answer. The marks
//! describe the state-space tree, and an ordinary build reduces them to the test alone.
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

use std::fmt::Debug;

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
pub struct Node(());

/// Runs a search from the root of its state-space tree, and returns its result. O(1).
#[inline(always)]
pub fn search<T>(mut root: impl FnMut() -> T) -> T {
    root()
}

/// Marks one checked node: the `choice` that leads to it, and whether it is `promising`. O(1).
#[inline(always)]
pub fn branch(_choice: impl Debug, promising: bool) -> Branch {
    if promising {
        Promising(Node(()))
    } else {
        Pruned
    }
}

/// Marks the current node as a solution. O(1).
#[inline(always)]
pub fn solution() {}
