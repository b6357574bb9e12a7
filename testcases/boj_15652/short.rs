//! The short way, with itertools' `combinations_with_replacement`.

use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, m: usize }
    for sequence in (1..=n).combinations_with_replacement(m) {
        println!("{}", sequence.iter().join(" "));
    }
}
