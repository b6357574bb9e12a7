//! There can be 40,320 lines. What does it cost you to learn that one is new?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, values: [u32; n] }
    let mut choices = Vec::new();
    for choice in values.iter().sorted().permutations(m) {
        if choices
            .iter()
            .all(|old: &Vec<_>| old.iter().join(" ") != choice.iter().join(" "))
        {
            choices.push(choice);
        }
    }
    println!(
        "{}",
        choices.iter().map(|it| it.iter().join(" ")).join("\n")
    );
}
