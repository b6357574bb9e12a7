//! Accepts any valid grid that keeps the given digits.

use algo::checker::{check, require};

fn main() {
    check(|input, output, _answer| {
        let mut seen = [[false; 10]; 27];
        for (row, column) in (0..81).map(|square| (square / 9, square % 9)) {
            let (given, digit): (usize, usize) = (input.integer(0..=9)?, output.integer(1..=9)?);
            let place = format!("row {}, column {}", row + 1, column + 1);
            require(
                given == 0 || given == digit,
                format!("{place} was given as {given}"),
            )?;
            let block = row / 3 * 3 + column / 3;
            for (unit, name) in [(row, "row"), (9 + column, "column"), (18 + block, "box")] {
                require(
                    !seen[unit][digit],
                    format!("the {digit} at {place} repeats in its {name}"),
                )?;
                seen[unit][digit] = true;
            }
        }
        Ok(())
    })
}
