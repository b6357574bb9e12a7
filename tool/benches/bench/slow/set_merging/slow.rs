//! The sum of the numbers of colours in all subtrees, pouring each set into its parent's.

use proconio::{input, marker::Usize1};

use std::collections::BTreeSet;

fn main() {
    input! { n: usize, parents: [Usize1; n - 1], colours: [u32; n] }
    let mut sets: Vec<_> = colours.iter().map(|&colour| BTreeSet::from([colour])).collect();
    let mut sum = 0;
    for v in (1..n).rev() {
        let set = std::mem::take(&mut sets[v]);
        sum += set.len();
        sets[parents[v - 1]].extend(set); // hot
    }
    println!("{}", sum + sets[0].len());
}
