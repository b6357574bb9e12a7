//! N and M (9). Given n ≤ 8 values, some perhaps equal, list each different sequence of m of them
//! once, in lexicographic order.
//!
//! Idea: choosing among positions would grow the same subtree under two equal values. Choose
//! among the different values instead, each with a count of the copies still unused, and no
//! duplicate is ever made.
//!
//! Cost: O(n·m) for each line, of which there are at most 8! = 40,320.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

/// `stock` has the unused copies of each value, as `(copies, value)`.
fn extend(m: usize, stock: &mut [(usize, u32)], sequence: &mut Vec<u32>, lines: &mut Vec<String>) {
    show(|| format!("{sequence:?}"));
    if sequence.len() == m {
        solution();
        lines.push(sequence.iter().join(" "));
        return;
    }
    for i in 0..stock.len() {
        let (copies, value) = stock[i];
        if let Promising(_node) = branch(value, copies > 0) {
            stock[i].0 -= 1;
            sequence.push(value);
            extend(m, stock, sequence, lines);
            sequence.pop();
            stock[i].0 += 1;
        }
    }
}

fn main() {
    input! { n: usize, m: usize, values: [u32; n] }
    let stock = values.into_iter().sorted().dedup_with_count().collect_vec();
    let lines = search(|| {
        let mut lines = Vec::new();
        extend(m, &mut stock.clone(), &mut Vec::new(), &mut lines);
        lines
    });
    println!("{}", lines.join("\n"));
}
