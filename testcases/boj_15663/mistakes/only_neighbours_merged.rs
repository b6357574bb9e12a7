//! Do two equal choices always come right after one another in your search?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, values: [u32; n] }
    let mut choices: Vec<_> = values.iter().permutations(m).collect();
    choices.sort_by_key(|it| (it[0], it[m - 1]));
    choices.dedup();
    println!(
        "{}",
        choices.iter().map(|it| it.iter().join(" ")).join("\n")
    );
}
