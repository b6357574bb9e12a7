//! Interactive Sorting. Sort the first n capital letters by hidden weights, asking at most q times
//! which of two is lighter. (n, q) is (26, 1000), (26, 100) or (5, 7).
//!
//! Idea: inserting each letter by binary search takes at most 99 questions for 26 letters, but 8
//! for five. Seven answers tell only 128 outcomes apart, and five letters have 120 orders, so there
//! keep every order that is still possible and ask what splits them most evenly.
//!
//! Cost: O(n log n) questions. `input_interactive!` reads a line at a time, where `read_value!`
//! would wait for the end of the input; `println!` flushes each line.

use itertools::Itertools;
use proconio::input_interactive;

fn is_lighter(a: char, b: char) -> bool {
    println!("? {a} {b}");
    input_interactive! { reply: char }
    reply == '<'
}

fn by_insertion(letters: &[char]) -> Vec<char> {
    let mut sorted = Vec::new();
    for &letter in letters {
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = (low + high) / 2;
            if is_lighter(letter, sorted[middle]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        sorted.insert(low, letter);
    }
    sorted
}

fn by_halving(letters: &[char]) -> Vec<char> {
    let before = |order: &[char], a, b| order.iter().find(|&&c| c == a || c == b) == Some(&a);
    let mut orders = letters
        .iter()
        .copied()
        .permutations(letters.len())
        .collect_vec();
    while orders.len() > 1 {
        let imbalance = |&(a, b): &(char, char)| {
            let agreeing = orders.iter().filter(|order| before(order, a, b)).count();
            orders.len().abs_diff(2 * agreeing)
        };
        let pairs = letters.iter().copied().tuple_combinations();
        let (a, b) = pairs.min_by_key(imbalance).unwrap();
        let lighter = is_lighter(a, b);
        orders.retain(|order| before(order, a, b) == lighter);
    }
    orders.remove(0)
}

fn main() {
    input_interactive! { n: usize, _q: usize }
    let letters = ('A'..='Z').take(n).collect_vec();
    let sort = if n <= 5 { by_halving } else { by_insertion };
    println!("! {}", String::from_iter(sort(&letters)));
}
