//! N-Queen, by construction. For n up to 99,999, print the column of each row's queen in any
//! placement where none attacks another.
//!
//! Idea: backtracking stalls at a few dozen queens, but one placement needs no search. Queens a
//! knight's move apart form two staircases; `construct` builds them, and repairs the sizes at
//! which they share a diagonal.
//!
//! Cost: O(n) time and memory.

use algo::queens::construct;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize }
    for column in construct(n).expect("only 2 and 3 have no placement") {
        println!("{}", column + 1);
    }
}
