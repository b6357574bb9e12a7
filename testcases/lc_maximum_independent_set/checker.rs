//! Accepts any independent set that is as large as the jury's.

use algo::checker::{check, require, require_maximum};

fn main() {
    check(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let size = output.integer(0..=n)?;
        let set = output.distinct(size, 0..n)?;
        for _ in 0..m {
            let (a, b) = (input.read()?, input.read()?);
            require(
                !set.contains(&a) || !set.contains(&b),
                format!("an edge joins {a} and {b}"),
            )?;
        }
        require_maximum(size, answer.read()?)
    })
}
