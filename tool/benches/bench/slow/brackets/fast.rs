//! The same with a stack.

use proconio::{input, marker::Bytes};

fn main() {
    input! { s: Bytes }
    let (mut open, mut sum) = (Vec::new(), 0);
    for i in 0..s.len() {
        if s[i] == b'(' { open.push(i); } else { sum += i - open.pop().unwrap(); }
    }
    println!("{sum}");
}
