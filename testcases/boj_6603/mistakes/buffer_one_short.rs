//! How many numbers can a line hold, with k itself, and have you room for them all?

use itertools::Itertools;
use proconio::input;

fn main() {
    let mut blocks = Vec::new();
    loop {
        input! { k: usize }
        if k == 0 {
            break;
        }
        let mut line = [0; 12];
        for number in &mut line[1..=k] {
            input! { value: u32 }
            *number = value;
        }
        let numbers = &line[1..=k];
        let picks = numbers.iter().combinations(6);
        blocks.push(picks.map(|pick| pick.iter().join(" ")).join("\n"));
    }
    println!("{}", blocks.iter().join("\n\n"));
}
