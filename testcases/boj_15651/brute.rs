//! Counts from 0 in base n, and prints the m digits of each number plus one.

use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: u32, m: u32 }
    for number in 0..n.pow(m) {
        let mut sequence = (0..m).rev().map(|place| number / n.pow(place) % n + 1);
        println!("{}", sequence.join(" "));
    }
}
