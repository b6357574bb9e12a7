//! The short way, with itertools' `combinations`.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, s: [[i32; n]; n] }
    let total: i32 = s.iter().flatten().sum();
    let gap = (1..n)
        .map(|i| (0..n).map(|j| s[i][j] + s[j][i]).sum::<i32>())
        .combinations(n / 2)
        .map(|weights| total.abs_diff(weights.iter().sum()))
        .min()
        .expect("there is a team");
    println!("{gap}");
}
