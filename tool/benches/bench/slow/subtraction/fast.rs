//! The same by remainders.

use proconio::input;

fn main() {
    input! { t: usize, pairs: [(u64, u64); t] }
    let mut sum = 0;
    for (mut a, mut b) in pairs {
        while b > 0 {
            (a, b) = (b, a % b);
        }
        sum += a;
    }
    println!("{sum}");
}
