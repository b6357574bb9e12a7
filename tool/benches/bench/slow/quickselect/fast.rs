//! The same by sorting.

use proconio::input;

fn main() {
    input! { n: usize, mut a: [i64; n] }
    a.sort_unstable();
    println!("{}", a[n / 2]);
}
