//! N and M (2). List the strictly increasing sequences of m values from 1 to n ≤ 8, in
//! lexicographic order.
//!
//! Idea: an increasing sequence is a subset written in order. Offer each place only the values
//! above the last, and every subset is made once. A value is promising if enough larger ones remain
//! to finish.
//!
//! Cost: O(m) for each of the C(n, m) ≤ 70 lines.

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
        if let Promising(_node) = branch(value, sequence.len() + (n - value + 1) >= m) {
            sequence.push(value);
            extend(n, m, value + 1, sequence, lines);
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

// The short way, which testcases/boj_15650/short.rs has in full:
//
//     (1..=n).combinations(m)
