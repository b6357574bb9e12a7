//! Creating Strings. Given a string of at most 8 letters, print how many different rearrangements
//! it has, then each of them in alphabetical order.
//!
//! Idea: `permutations` tells equal letters apart, so collect its results in a `BTreeSet`, which
//! drops the duplicates and sorts the rest. `boj_15663` shows how to make no duplicates at all.
//!
//! Cost: O(n·n!·log n!), with n! ≤ 40,320.

use itertools::Itertools;
use proconio::{input, marker::Chars};
use std::collections::BTreeSet;

fn main() {
    input! { letters: Chars }
    let strings: BTreeSet<String> = letters
        .iter()
        .permutations(letters.len())
        .map(String::from_iter)
        .collect();
    println!("{}\n{}", strings.len(), strings.iter().join("\n"));
}
