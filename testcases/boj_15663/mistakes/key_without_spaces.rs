//! Can two different sequences look alike to the set that remembers them?

use std::collections::HashSet;

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, values: [u32; n] }
    let mut seen = HashSet::new();
    let mut lines = Vec::new();
    for choice in values.iter().permutations(m).sorted() {
        if seen.insert(choice.iter().join("")) {
            lines.push(choice.iter().join(" "));
        }
    }
    println!("{}", lines.join("\n"));
}
