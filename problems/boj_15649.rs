//! N and M (1). List the sequences of m different values from 1 to n ≤ 8, in lexicographic order.
//!
//! Idea: the plainest backtracking: choose a value, search below it, take it back. A value is
//! promising unless the sequence has it already. Trying small values first sorts the output.
//!
//! Cost: O(n·m) for each of the n!/(n − m)! lines, of which there are at most 40,320.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

fn extend(n: usize, m: usize, sequence: &mut Vec<usize>, lines: &mut Vec<String>) {
    show(|| format!("{sequence:?}"));
    if sequence.len() == m {
        solution();
        lines.push(sequence.iter().join(" "));
        return;
    }
    for value in 1..=n {
        if let Promising(_node) = branch(value, !sequence.contains(&value)) {
            sequence.push(value);
            extend(n, m, sequence, lines);
            sequence.pop();
        }
    }
}

fn main() {
    input! { n: usize, m: usize }
    let lines = search(|| {
        let mut lines = Vec::new();
        extend(n, m, &mut Vec::new(), &mut lines);
        lines
    });
    println!("{}", lines.join("\n"));
}
