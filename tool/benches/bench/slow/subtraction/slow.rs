//! The sum of the greatest common divisors of pairs, by subtraction.

use proconio::input;

fn main() {
    input! { t: usize, pairs: [(u64, u64); t] }
    let mut sum = 0;
    for (mut a, mut b) in pairs {
        while a != b { if a > b { a -= b; } else { b -= a; } } // hot
        sum += a;
    }
    println!("{sum}");
}
