//! The same in a `VecDeque`.

use proconio::input;

fn main() {
    input! { q: usize }
    let (mut queue, mut sum) = (std::collections::VecDeque::new(), 0);
    for _ in 0..q {
        input! { kind: u8 }
        if kind == 1 {
            input! { x: u64 }
            queue.push_back(x);
        } else if !queue.is_empty() {
            sum += queue.pop_front().unwrap();
        }
    }
    println!("{sum}");
}
