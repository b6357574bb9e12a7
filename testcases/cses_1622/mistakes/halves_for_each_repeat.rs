//! If a letter occurs three times, how many orders of the letters spell the same string?

use std::collections::BTreeSet;

use itertools::Itertools;
use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { letters: Chars }
    let all = letters
        .iter()
        .permutations(letters.len())
        .map(String::from_iter);
    let words: BTreeSet<_> = all.collect();
    let repeats = letters.len() - letters.iter().unique().count();
    let count = (1..=letters.len()).product::<usize>() >> repeats;
    println!("{count}\n{}", words.iter().join("\n"));
}
