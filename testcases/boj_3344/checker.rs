//! Accepts any placement in which no two queens attack each other.

use algo::checker::{check, require};

fn main() {
    check(|input, output, _answer| {
        let n = input.read()?;
        let columns: Vec<_> = output.distinct(n, 1..=n)?.iter().map(|c| c - 1).collect();
        require(
            algo::queens::is_valid(&columns),
            "two queens share a diagonal",
        )
    })
}
