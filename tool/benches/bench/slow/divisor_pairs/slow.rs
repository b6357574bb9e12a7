//! Counts the pairs of divisors that share no factor, by trying each pair.

use proconio::input;

fn gcd(a: u64, b: u64) -> u64 { if b == 0 { a } else { gcd(b, a % b) } } // hot

fn main() {
    input! { n: u64 }
    let small = (1..).take_while(|d| d * d <= n).filter(|d| n % d == 0);
    let mut divisors: Vec<u64> = small.flat_map(|d| [d, n / d]).collect();
    divisors.dedup();
    let mut count = 0;
    for &a in &divisors {
        count += divisors.iter().filter(|&&b| gcd(a, b) == 1).count();
    }
    println!("{count}");
}
