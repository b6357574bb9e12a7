//! N and M (4). List the non-decreasing sequences of m values from 1 to n ≤ 8, in lexicographic
//! order.
//!
//! Idea: the recursion of `boj_15650`, except that the next place may repeat the last value. So no
//! choice is a dead end.
//!
//! Cost: O(m) for each of the C(n + m − 1, m) ≤ 6,435 lines.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

/// Extends `sequence` to `m` values, with the next one from `least` to `n`.
fn extend(n: usize, m: usize, least: usize, sequence: &mut Vec<usize>, lines: &mut Vec<String>) {
    show(|| format!("{sequence:?}"));
    if sequence.len() == m {
        solution();
        lines.push(sequence.iter().join(" "));
        return;
    }
    for value in least..=n {
        if let Promising(_node) = branch(value, true) {
            sequence.push(value);
            extend(n, m, value, sequence, lines);
            sequence.pop();
        }
    }
}

fn main() {
    input! { n: usize, m: usize }
    let lines = search(|| {
        let mut lines = Vec::new();
        extend(n, m, 1, &mut Vec::new(), &mut lines);
        lines
    });
    println!("{}", lines.join("\n"));
}

// The short way, which testcases/boj_15652/short.rs has in full:
//
//     (1..=n).combinations_with_replacement(m)
