//! Accepts any path that repeats no vertex and is as short as the jury's.

use std::collections::{HashMap, HashSet};

use algo::checker::{check, require, require_minimum, Fault};

fn main() {
    check(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let (mut at, goal): (usize, usize) = (input.read()?, input.read()?);
        let mut weights = HashMap::<(usize, usize), i64>::new();
        for _ in 0..m {
            weights.insert((input.read()?, input.read()?), input.read()?);
        }
        let claimed: i64 = output.integer(-1..)?;
        if claimed == -1 {
            return require(answer.read::<i64>()? == -1, "there is a path");
        }
        let (mut length, mut visited) = (0, HashSet::from([at]));
        for _ in 0..output.integer(1..n)? {
            let (from, to) = (output.integer(0..n)?, output.integer(0..n)?);
            require(from == at, format!("the path jumps from {at} to {from}"))?;
            require(
                weights.contains_key(&(from, to)),
                format!("no edge leads from {from} to {to}"),
            )?;
            require(visited.insert(to), format!("the path returns to {to}"))?;
            length += weights[&(from, to)];
            at = to;
        }
        require(at == goal, format!("the path ends at {at}, not {goal}"))?;
        require(
            length == claimed,
            format!("the path's length is {length}, not {claimed}"),
        )?;
        match answer.read()? {
            -1 => Err(Fault::Jury("the jury missed this path".to_owned())),
            best => require_minimum(length, best),
        }
    })
}
