//! Groups the vertices that are reached from the same ones; a group reached from fewer goes first.

use itertools::{iproduct, Itertools};
use proconio::input;
use std::collections::BTreeSet;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let mut sources = (0..n).map(|v| BTreeSet::from([v])).collect_vec();
    for (_, &(from, to)) in iproduct!(0..n, &edges) {
        sources[to] = &sources[to] | &sources[from];
    }
    let groups = sources.iter().unique().sorted_by_key(|set| set.len());
    println!("{}", groups.len());
    for group in groups {
        let members = (0..n).filter(|&v| sources[v] == *group).collect_vec();
        println!("{} {}", members.len(), members.iter().join(" "));
    }
}
