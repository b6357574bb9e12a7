//! Passwords. Given c ≤ 15 different letters, list in order the strings of l of them that are
//! alphabetical and have at least one vowel and two consonants.
//!
//! Idea: sort the letters, and choose each from those after the last, so the strings come
//! alphabetical and in order. There are so few that testing the vowels of each finished one is
//! simpler than pruning by them.
//!
//! Cost: O(l) for each of the C(c, l) ≤ 6,435 strings.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Adds `more` of `letters` to `password`.
fn extend(letters: &[char], more: usize, password: &mut String, output: &mut String) {
    show(|| password.as_str());
    if more == 0 {
        let vowels = password.chars().filter(|&x| "aeiou".contains(x)).count();
        if vowels >= 1 && password.len() - vowels >= 2 {
            solution();
            output.push_str(password);
            output.push('\n');
        }
        return;
    }
    for (index, &letter) in letters.iter().enumerate() {
        if let Promising(_node) = branch(letter, index + more <= letters.len()) {
            password.push(letter);
            extend(&letters[index + 1..], more - 1, password, output);
            password.pop();
        }
    }
}

fn main() {
    input! { l: usize, c: usize, mut letters: [char; c] }
    letters.sort_unstable();
    let output = search(|| {
        let mut output = String::new();
        extend(&letters, l, &mut String::new(), &mut output);
        output
    });
    print!("{output}");
}

// The short way, which testcases/boj_1759/short.rs has in full:
//
//     letters.into_iter().sorted().combinations(l)
