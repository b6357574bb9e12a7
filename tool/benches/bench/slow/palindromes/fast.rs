//! The same by Manacher's algorithm.

use proconio::{input, marker::Bytes};

fn main() {
    input! { mut s: Bytes }
    s.dedup();
    let (mut radius, mut middle, mut end) = (vec![0; s.len()], 0, 0);
    for i in 0..s.len() {
        let mut k = if i < end { usize::min(radius[2 * middle - i], end - i) } else { 1 };
        while k <= i && i + k < s.len() && s[i - k] == s[i + k] { k += 1; }
        radius[i] = k;
        if i + k > end {
            (middle, end) = (i, i + k);
        }
    }
    println!("{}", radius.iter().sum::<usize>());
}
