//! Many A + B. Print the sum of each of up to 1,000,000 pairs of numbers from 0 to 10^18.
//!
//! Idea: the work is all reading and writing. `Input` and `Output` move a block with each system
//! call, and `U64` and `line` convert eight digits at a time.
//!
//! Cost: O(t) time and O(1) memory.

use algo::io::{Input, Output, U64};
use proconio::input;

fn main() {
    let (mut source, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut source, t: usize }
    for _ in 0..t {
        input! { from &mut source, a: U64, b: U64 }
        output.line([a + b]);
    }
}
