//! The short way, with itertools' `combinations`.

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
