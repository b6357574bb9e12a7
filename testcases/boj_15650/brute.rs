//! Goes through all n^m sequences, and prints those that increase.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: u32, m: u32 }
    for sequence in (0..m).map(|_| 1..=n).multi_cartesian_product() {
        if sequence.windows(2).all(|pair| pair[0] < pair[1]) {
            println!("{}", sequence.iter().join(" "));
        }
    }
}
