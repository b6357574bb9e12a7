//! The short way, with itertools' `combinations`.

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
