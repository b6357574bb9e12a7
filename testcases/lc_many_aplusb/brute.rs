//! Adds in 128 bits, with the ordinary reading and printing.

use proconio::input;

fn main() {
    input! { pairs: [(u128, u128)] }
    for (a, b) in pairs {
        println!("{}", a + b);
    }
}
