//! Lists one vertex's ancestors, and climbs from the other until it meets one of them.

use proconio::input;
use std::iter::successors;

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], pairs: [(usize, usize); q] }
    let climb = |from: usize| successors(Some(from), |&v| (v > 0).then(|| parents[v - 1]));
    for (a, b) in pairs {
        let above: Vec<_> = climb(a).collect();
        println!("{}", climb(b).find(|v| above.contains(v)).unwrap());
    }
}
