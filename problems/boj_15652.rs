//! N and M (4). List the non-decreasing sequences of m values from 1 to n ≤ 8, in lexicographic
//! order.
//!
//! Idea: a non-decreasing sequence is a choice of m values with repeats allowed, written in
//! order, which is what `combinations_with_replacement` yields.
//!
//! Cost: O(m) for each of the C(n + m − 1, m) ≤ 6,435 lines.

use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, m: usize }
    for sequence in (1..=n).combinations_with_replacement(m) {
        println!("{}", sequence.iter().join(" "));
    }
}
