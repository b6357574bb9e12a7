//! Which letters does the statement call vowels, and which does your program?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { l: usize, mut letters: [char] }
    letters.sort();
    for word in letters.into_iter().combinations(l) {
        let vowels = word.iter().filter(|&&c| "aeio".contains(c)).count();
        if vowels >= 1 && l - vowels >= 2 {
            println!("{}", String::from_iter(word));
        }
    }
}
