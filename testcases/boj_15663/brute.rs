//! Makes every ordered choice of positions, then sorts and drops the repeats.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, values: [u32; n] }
    for choice in values.into_iter().permutations(m).sorted().dedup() {
        println!("{}", choice.iter().join(" "));
    }
}
