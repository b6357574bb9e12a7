//! Accepts any cycle that repeats no edge.

use algo::checker::{check, require};

fn main() {
    check(|input, output, answer| {
        let (_n, m): (usize, usize) = (input.read()?, input.read()?);
        let ends: Vec<usize> = input.read_many(2 * m)?;
        let Ok(length) = usize::try_from(output.integer(-1..=m as i64)?) else {
            return require(answer.read::<i64>()? == -1, "there is a cycle");
        };
        require(length > 0, "the cycle is empty")?;
        let edges = output.distinct(length, 0..m)?;
        (0..length).try_for_each(|i| {
            let (edge, next) = (edges[i], edges[(i + 1) % length]);
            require(
                ends[2 * edge + 1] == ends[2 * next],
                format!("edge {next} does not start where edge {edge} ends"),
            )
        })
    })
}
