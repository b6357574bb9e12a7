//! The sum of the maxima of all windows, each found afresh.

use proconio::input;

fn main() {
    input! { n: usize, k: usize, a: [u64; n] }
    let mut sum = 0;
    for window in a.windows(k) {
        sum += window.iter().max().unwrap(); // hot
    }
    println!("{sum}");
}
