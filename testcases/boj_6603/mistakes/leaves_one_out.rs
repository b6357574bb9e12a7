//! How many numbers does a pick leave out when k is more than 7?

use itertools::Itertools;
use proconio::input;

fn main() {
    let mut blocks = Vec::new();
    loop {
        input! { numbers: [u32] }
        if numbers.is_empty() {
            break;
        }
        let picks = numbers.iter().combinations(numbers.len() - 1);
        blocks.push(picks.map(|pick| pick.iter().join(" ")).join("\n"));
    }
    println!("{}", blocks.iter().join("\n\n"));
}
