//! Accepts any path that is as long as the jury's.

use std::collections::HashMap;

use algo::checker::{check, require, require_maximum, Fault};

fn main() {
    check(|input, output, answer| {
        let n: usize = input.read()?;
        let mut weights = HashMap::<(usize, usize), u64>::new();
        for _ in 1..n {
            let (a, b): (usize, usize) = (input.read()?, input.read()?);
            weights.insert((a.min(b), a.max(b)), input.read()?);
        }
        let (claimed, count): (u64, usize) = (output.integer(0..)?, output.integer(1..=n)?);
        let mut length = 0;
        for step in output.distinct(count, 0..n)?.windows(2) {
            let (a, b) = (step[0].min(step[1]), step[0].max(step[1]));
            let missing = || Fault::Wrong(format!("no edge joins {a} and {b}"));
            length += weights.get(&(a, b)).ok_or_else(missing)?;
        }
        require(
            length == claimed,
            format!("the path's length is {length}, not {claimed}"),
        )?;
        require_maximum(length, answer.read()?)
    })
}
