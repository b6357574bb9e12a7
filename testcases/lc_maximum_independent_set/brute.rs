//! Tests every set of vertices against every edge.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let independent = |set: &u64| edges.iter().all(|(a, b)| set >> a & set >> b & 1 == 0);
    let sets = (0..1 << n).filter(independent);
    let best = sets.max_by_key(|set| set.count_ones()).unwrap();
    let mut members = (0..n).filter(|vertex| best >> vertex & 1 == 1);
    println!("{}\n{}", best.count_ones(), members.join(" "));
}
