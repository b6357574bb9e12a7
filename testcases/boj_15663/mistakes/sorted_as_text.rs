//! Which comes first in your output, a line that begins with 9 or one that begins with 10?

use std::collections::BTreeSet;

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, values: [String; n] }
    let choices: BTreeSet<_> = values.iter().permutations(m).collect();
    println!(
        "{}",
        choices.iter().map(|it| it.iter().join(" ")).join("\n")
    );
}
