//! The output can hold over five million values. How often does your program hand some of it to the
//! system?

use proconio::input;

use std::io::Write;

fn main() {
    input! { n: usize, m: u32 }
    for line in 0..n.pow(m) {
        for place in (0..m).rev() {
            print!("{} ", line / n.pow(place) % n + 1);
            std::io::stdout().flush().unwrap();
        }
        println!();
    }
}
