//! The same with divisors up to the square root.

use proconio::input;

fn main() {
    input! { mut n: u64 }
    let mut d = 2;
    while d * d <= n {
        if n % d == 0 { println!("{d}"); n /= d; } else { d += 1; }
    }
    if n > 1 {
        println!("{n}");
    }
}
