//! Lotto. Each case is k ≤ 12 increasing numbers, and k = 0 ends the input. List every choice of
//! six of them in lexicographic order, with a blank line between cases.
//!
//! Idea: `combinations` keeps the order of its input, which is sorted already.
//!
//! Cost: C(k, 6) ≤ 924 lines for each case.

use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    for case in 0.. {
        input! { k: usize, numbers: [u32; k] }
        if k == 0 {
            break;
        }
        if case > 0 {
            println!();
        }
        for ticket in numbers.iter().combinations(6) {
            println!("{}", ticket.iter().format(" "));
        }
    }
}
