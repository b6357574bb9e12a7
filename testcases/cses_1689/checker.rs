//! Accepts any knight's tour from the given square.

use algo::checker::{check, require};

fn main() {
    check(|input, output, _answer| {
        let (x, y): (usize, usize) = (input.integer(1..=8)?, input.integer(1..=8)?);
        let mut squares = [(0, 0); 65];
        for (index, step) in output.distinct(64, 1..=64)?.into_iter().enumerate() {
            squares[step] = (index % 8 + 1, index / 8 + 1);
        }
        require(
            squares[1] == (x, y),
            format!("the tour must start in column {x}, row {y}"),
        )?;
        (1..64).try_for_each(|step| {
            let (from, to) = (squares[step], squares[step + 1]);
            let leap = from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2;
            require(leap, format!("{step} to {} is no knight's move", step + 1))
        })
    })
}
