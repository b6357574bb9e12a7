//! For each edge, sweeps the earlier ones to find another way between its ends.

use itertools::{iproduct, Itertools};
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    for (last, &(start, end)) in edges.iter().enumerate() {
        // A way back to `start` is its vertices, each with the edge that leaves it.
        let mut ways = vec![None; n];
        ways[start] = Some(vec![(start, last)]);
        for (_, (edge, &(a, b))) in iproduct!(0..n, edges[..last].iter().enumerate()) {
            for (from, to) in [(a, b), (b, a)] {
                if let (None, Some(rest)) = (&ways[from], &ways[to]) {
                    ways[from] = Some([&[(from, edge)], &rest[..]].concat());
                }
            }
        }
        if let Some(cycle) = &ways[end] {
            println!("{}", cycle.len());
            println!("{}", cycle.iter().map(|step| step.0).join(" "));
            return println!("{}", cycle.iter().map(|step| step.1).join(" "));
        }
    }
    println!("-1");
}
