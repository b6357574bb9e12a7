//! The same by the prefix function.

use proconio::{input, marker::Bytes};

fn main() {
    input! { text: Bytes, pattern: Bytes }
    let both = [&pattern[..], b"#", &text[..]].concat();
    let mut border = vec![0; both.len()];
    for i in 1..both.len() {
        let mut k = border[i - 1];
        while k > 0 && both[i] != both[k] {
            k = border[k - 1];
        }
        border[i] = k + usize::from(both[i] == both[k]);
        if border[i] == pattern.len() {
            return println!("{}", i - 2 * pattern.len());
        }
    }
    println!("-1");
}
