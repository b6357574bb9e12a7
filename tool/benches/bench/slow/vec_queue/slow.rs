//! A queue in a `Vec`, whose front is removed.

use proconio::input;

fn main() {
    input! { q: usize }
    let (mut queue, mut sum) = (Vec::new(), 0);
    for _ in 0..q {
        input! { kind: u8 }
        if kind == 1 {
            input! { x: u64 }
            queue.push(x);
        } else if !queue.is_empty() {
            sum += queue.remove(0); // hot
        }
    }
    println!("{sum}");
}
