//! Adds up every non-empty subset.

use proconio::input;

fn main() {
    input! { n: usize, s: i64, values: [i64; n] }
    let sum = |set: usize| -> i64 {
        (0..n)
            .filter(|i| set >> i & 1 == 1)
            .map(|i| values[i])
            .sum()
    };
    println!("{}", (1..1 << n).filter(|&set| sum(set) == s).count());
}
