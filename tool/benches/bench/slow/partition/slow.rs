//! Whether numbers split into two equal sums, by a search that stops at the first split.

use proconio::input;

fn reaches(a: &[usize], left: usize, goal: usize) -> bool {
    goal == 0 || goal <= left && (a[0] <= goal && reaches(&a[1..], left - a[0], goal - a[0]) || reaches(&a[1..], left - a[0], goal)) // hot
}

fn main() {
    input! { n: usize, a: [usize; n] }
    let sum: usize = a.iter().sum();
    println!("{}", sum % 2 == 0 && reaches(&a, sum, sum / 2));
}
