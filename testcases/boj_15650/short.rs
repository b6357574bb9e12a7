//! The short way, with itertools' `combinations`.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    for sequence in (1..=n).combinations(m) {
        println!("{}", sequence.iter().join(" "));
    }
}
