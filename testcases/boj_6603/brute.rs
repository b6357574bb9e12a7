//! Goes through every subset of the numbers, and sorts those with six.

use itertools::Itertools;
use proconio::input;

fn main() {
    let mut blocks = Vec::new();
    loop {
        input! { numbers: [u32] }
        if numbers.is_empty() {
            break;
        }
        let subsets = (0..1 << numbers.len()).map(|set| {
            let chosen = (0..numbers.len()).filter(|i| set >> i & 1 == 1);
            chosen.map(|i| numbers[i]).collect_vec()
        });
        let tickets = subsets.filter(|subset| subset.len() == 6).sorted();
        blocks.push(tickets.map(|ticket| ticket.iter().join(" ")).join("\n"));
    }
    println!("{}", blocks.join("\n\n"));
}
