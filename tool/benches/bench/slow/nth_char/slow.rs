//! Letters of a string that rotates, each fetched by `chars().nth`.

use proconio::input;

fn main() {
    input! { n: usize, q: usize, s: String }
    let (mut shift, mut answer) = (0, String::new());
    for _ in 0..q {
        input! { kind: u8, x: usize }
        if kind == 1 {
            shift = (shift + n - x) % n;
        } else {
            answer.push(s.chars().nth((shift + x - 1) % n).unwrap()); // hot
        }
    }
    println!("{answer}");
}
