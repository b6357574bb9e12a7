//! Creating Strings. Given a string of at most 8 letters, print how many different rearrangements
//! it has, then each of them in alphabetical order.
//!
//! Idea: sort the letters, and try each unused one in the next place. Of equal letters only the
//! first is promising, since the others would grow the same subtree again.
//!
//! Cost: O(n) for each string, of which there are at most 8! = 40,320.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::{input, marker::Chars};

/// Appends the `unused` letters, which are sorted, to `string` in every different order.
fn extend(unused: &mut Vec<char>, string: &mut String, strings: &mut Vec<String>) {
    show(|| string.as_str());
    if unused.is_empty() {
        solution();
        strings.push(string.clone());
        return;
    }
    for index in 0..unused.len() {
        let letter = unused[index];
        if let Promising(_node) = branch(letter, index == 0 || unused[index - 1] != letter) {
            string.push(unused.remove(index));
            extend(unused, string, strings);
            string.pop();
            unused.insert(index, letter);
        }
    }
}

fn main() {
    input! { mut letters: Chars }
    letters.sort_unstable();
    let strings = search(|| {
        let mut strings = Vec::new();
        extend(&mut letters, &mut String::new(), &mut strings);
        strings
    });
    println!("{}\n{}", strings.len(), strings.join("\n"));
}

// The short way, which testcases/cses_1622/short.rs has in full:
//
//     .permutations(letters.len())
