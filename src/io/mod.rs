//! Faster reading and writing, for problems with a million numbers or so.
//!
//! Plain `input!` and `#[fastout]` serve the rest. This is the one module that needs proconio.
//!
//! ```
//! use algo::io::{Input, Output};
//! use proconio::input;
//!
//! // A solution calls `Input::stdin()` and `Output::stdout()`.
//! let mut source = Input::new("3\n5 -2 7\n".as_bytes());
//! let mut printed = Vec::new();
//! input! { from &mut source, n: usize, values: [i32; n] }
//! Output::new(&mut printed).line(values.iter().map(|value| 2 * value));
//! assert_eq!(printed, b"10 -4 14\n");
//! ```

mod input;
mod output;

pub use input::{Input, U64};
pub use output::Output;

/// The bytes that one system call moves: enough to make calls rare, few enough to stay in cache.
const BLOCK: usize = 1 << 16;

/// Multiplying a byte by this repeats it in all eight bytes of a word.
const EACH_BYTE: u64 = u64::MAX / 255;
