//! Tree traversals, graph search and backtracking for contest solutions.
//!
//! Vertices, nodes, rows and columns all count from 0: read them with proconio's `Usize1`.
//! No tree or graph algorithm recurses, so a deep input cannot overflow the stack.

pub mod backtrack;
pub mod checker;
#[cfg(feature = "estimate")]
mod estimate;
pub mod exact_cover;
pub mod generator;
pub mod graph;
pub mod grid;
pub mod io;
#[cfg(feature = "trace")]
#[doc(hidden)]
pub mod observe;
pub mod queens;
pub mod tree;
pub mod union_find;
