//! How many vowels may a password have?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { l: usize, mut letters: [char] }
    letters.sort();
    for word in letters.into_iter().combinations(l) {
        let vowels = word.iter().filter(|&&c| "aeiou".contains(c)).count();
        if vowels == 1 {
            println!("{}", String::from_iter(word));
        }
    }
}
