//! Accepts the components in any topological order.
//!
//! If no edge leads to an earlier group, each group is made of whole components. So the groups are
//! right when there are as many as the jury has.

use algo::checker::{check, require, require_maximum};

fn main() {
    check(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let count = output.integer(1..=n)?;
        let mut groups = vec![None; n];
        for group in 0..count {
            for _ in 0..output.integer(1..=n)? {
                let vertex = output.integer(0..n)?;
                require(
                    groups[vertex].replace(group).is_none(),
                    format!("{vertex} appears twice"),
                )?;
            }
        }
        require(!groups.contains(&None), "a vertex is missing")?;
        for _ in 0..m {
            let (from, to) = (input.integer(0..n)?, input.integer(0..n)?);
            require(
                groups[from] <= groups[to],
                format!("the edge from {from} to {to} leads to an earlier line"),
            )?;
        }
        require_maximum(count, answer.read()?)
    })
}
