//! The same from the exponents of the primes.

use proconio::input;

fn main() {
    input! { mut n: u64 }
    let (mut count, mut d) = (1, 2);
    while d * d <= n {
        let mut ways = 1;
        while n % d == 0 {
            (n, ways) = (n / d, ways + 2);
        }
        (count, d) = (count * ways, d + 1);
    }
    println!("{}", if n > 1 { 3 * count } else { count });
}
