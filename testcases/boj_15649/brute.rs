//! Goes through all n^m sequences, and prints those with no value twice.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: u32, m: u32 }
    for sequence in (0..m).map(|_| 1..=n).multi_cartesian_product() {
        if sequence.iter().tuple_combinations().all(|(a, b)| a != b) {
            println!("{}", sequence.iter().join(" "));
        }
    }
}
