//! The same, pouring the smaller set into the larger.

use proconio::{input, marker::Usize1};

use std::collections::BTreeSet;

fn main() {
    input! { n: usize, parents: [Usize1; n - 1], colours: [u32; n] }
    let mut sets: Vec<_> = colours.iter().map(|&colour| BTreeSet::from([colour])).collect();
    let mut sum = 0;
    for v in (1..n).rev() {
        let (mut set, above) = (std::mem::take(&mut sets[v]), &mut sets[parents[v - 1]]);
        sum += set.len();
        if set.len() > above.len() {
            std::mem::swap(&mut set, above);
        }
        above.extend(set);
    }
    println!("{}", sum + sets[0].len());
}
