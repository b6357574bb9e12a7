//! Accepts any cycle that repeats no vertex and no edge.

use algo::checker::{check, require};

fn main() {
    check(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let ends: Vec<usize> = input.read_many(2 * m)?;
        let Ok(length) = usize::try_from(output.integer(-1..=m as i64)?) else {
            return require(answer.read::<i64>()? == -1, "there is a cycle");
        };
        require(length > 0, "the cycle is empty")?;
        let (vertices, edges) = (
            output.distinct(length, 0..n)?,
            output.distinct(length, 0..m)?,
        );
        edges.into_iter().enumerate().try_for_each(|(i, edge)| {
            let (a, b) = (vertices[i], vertices[(i + 1) % length]);
            let joins = [(a, b), (b, a)].contains(&(ends[2 * edge], ends[2 * edge + 1]));
            require(joins, format!("edge {edge} does not join {a} and {b}"))
        })
    })
}
