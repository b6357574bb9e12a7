//! The library against brute force, on exhaustive small cases and seeded random ones.

#![cfg(test)]

mod checker;
mod exact_cover;
mod graph;
mod grid;
mod io;
mod paths;
mod queens;
mod rng;
mod tree;
mod union_find;

/// Deep enough to overflow a test thread's stack, if anything recursed.
const DEEP: usize = 1_000_000;
