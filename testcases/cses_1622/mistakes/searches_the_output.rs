//! There can be 40,320 strings. What does it cost you to learn that one is new?

use itertools::Itertools;
use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { letters: Chars }
    let all = letters
        .iter()
        .permutations(letters.len())
        .map(String::from_iter);
    let mut words = Vec::new();
    for word in all {
        if !words.contains(&word) {
            words.push(word);
            words.sort();
        }
    }
    println!("{}\n{}", words.len(), words.iter().join("\n"));
}
