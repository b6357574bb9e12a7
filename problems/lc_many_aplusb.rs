//! Many A + B. Print the sum of each of up to 1,000,000 pairs of numbers from 0 to 10^18.
//!
//! Idea: the work is all reading and writing. `#[fastout]` gathers the lines, which would otherwise
//! cost a system call each.
//!
//! Cost: O(t) time and memory.

use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { t: usize, pairs: [(u64, u64); t] }
    for (a, b) in pairs {
        println!("{}", a + b);
    }
}
