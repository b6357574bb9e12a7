//! Tree traversals, graph search and backtracking for contest solutions.

pub mod backtrack;
