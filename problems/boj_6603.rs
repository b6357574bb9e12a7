//! Lotto. Each case is k ≤ 12 increasing numbers, and k = 0 ends the input. List every choice of
//! six of them in lexicographic order, with a blank line between cases.
//!
//! Idea: choose each number from those after the last. The input is sorted, so the tickets come in
//! order. A number is promising if enough follow it to make six.
//!
//! Cost: C(k, 6) ≤ 924 lines for each case.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

fn extend(numbers: &[u32], ticket: &mut Vec<u32>, lines: &mut Vec<String>) {
    show(|| format!("{ticket:?}"));
    if ticket.len() == 6 {
        solution();
        lines.push(ticket.iter().join(" "));
        return;
    }
    for (index, &number) in numbers.iter().enumerate() {
        if let Promising(_node) = branch(number, ticket.len() + numbers.len() - index >= 6) {
            ticket.push(number);
            extend(&numbers[index + 1..], ticket, lines);
            ticket.pop();
        }
    }
}

fn main() {
    for case in 0.. {
        input! { k: usize, numbers: [u32; k] }
        if k == 0 {
            break;
        }
        if case > 0 {
            println!();
        }
        let lines = search(|| {
            let mut lines = Vec::new();
            extend(&numbers, &mut Vec::new(), &mut lines);
            lines
        });
        println!("{}", lines.join("\n"));
    }
}

// The short way, which testcases/boj_6603/short.rs has in full:
//
//     numbers.iter().combinations(6)
