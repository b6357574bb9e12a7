//! Spells every subset of the letters, and sorts those that qualify.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { l: usize, c: usize, letters: [char; c] }
    let words = (0..1 << c).map(|set| {
        let chosen = (0..c).filter(|i| set >> i & 1 == 1);
        chosen.map(|i| letters[i]).sorted().collect::<String>()
    });
    for word in words.sorted() {
        let vowels = word.matches(['a', 'e', 'i', 'o', 'u']).count();
        if word.len() == l && vowels >= 1 && l - vowels >= 2 {
            println!("{word}");
        }
    }
}
