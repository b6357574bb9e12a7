//! The short way, with itertools' `permutations`, and a set to drop the duplicates.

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
