//! Passwords. Given c ≤ 15 different letters, list in order the strings of l of them that are
//! alphabetical and have at least one vowel and two consonants.
//!
//! Idea: the `combinations` of the sorted letters are the alphabetical strings, already in order.
//! There are so few that testing each finished one is simpler than pruning.
//!
//! Cost: O(l) for each of the C(c, l) ≤ 6,435 strings.

use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { l: usize, c: usize, letters: [char; c] }
    for password in letters.into_iter().sorted().combinations(l) {
        let vowels = password.iter().filter(|&&x| "aeiou".contains(x)).count();
        if vowels >= 1 && l - vowels >= 2 {
            println!("{}", String::from_iter(password));
        }
    }
}
