//! The prime factors of a number, with divisors that run up to what is left of it.

use proconio::input;

fn main() {
    input! { mut n: u64 }
    let mut d = 2;
    while n > 1 {
        if n % d == 0 { println!("{d}"); n /= d; } else { d += 1; } // hot
    }
}
