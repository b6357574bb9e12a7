//! N and M (2). List the strictly increasing sequences of m values from 1 to n ≤ 8, in
//! lexicographic order.
//!
//! Idea: an increasing sequence is a subset written in order, and `combinations` yields the
//! subsets of a sorted range in just the order asked for.
//!
//! Cost: O(m) for each of the C(n, m) ≤ 70 lines.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    for sequence in (1..=n).combinations(m) {
        println!("{}", sequence.iter().join(" "));
    }
}
