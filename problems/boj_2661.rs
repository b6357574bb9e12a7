//! Good sequence. Print the smallest string of n ≤ 80 digits from 1, 2 and 3 in which no block is
//! followed at once by a copy of itself.
//!
//! Idea: every prefix of a good string is good, so prune at the first repeat, which can only be
//! one that ends at the new digit. Small digits go first, so the first solution is the smallest.
//!
//! Cost: O(n²) for each node. Dead ends are shallow, so there are only a few nodes for each digit.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

fn ends_in_repeat(digits: &[u8]) -> bool {
    (1..=digits.len() / 2).any(|length| {
        let (before, block) = digits.split_at(digits.len() - length);
        before.ends_with(block)
    })
}

/// The smallest good string of length `n` that begins with `digits`.
fn complete(n: usize, digits: &mut Vec<u8>) -> Option<String> {
    show(|| digits.iter().join(""));
    if digits.len() == n {
        solution();
        return Some(digits.iter().join(""));
    }
    for digit in 1..=3 {
        digits.push(digit);
        if let Promising(_node) = branch(digit, !ends_in_repeat(digits)) {
            if let Some(answer) = complete(n, digits) {
                return Some(answer);
            }
        }
        digits.pop();
    }
    None
}

fn main() {
    input! { n: usize }
    let answer = search(|| complete(n, &mut Vec::new()));
    println!("{}", answer.expect("every length has a good string"));
}
