//! Two students each wait for exactly one other. Does that make their order free?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, pairs: [(usize, usize); m] }
    let waits = pairs.iter().map(|pair| pair.1).counts();
    println!(
        "{}",
        (1..=n)
            .sorted_by_key(|student| waits.get(student))
            .join(" ")
    );
}
