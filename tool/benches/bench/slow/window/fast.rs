//! The same with a monotonic queue.

use proconio::input;

fn main() {
    input! { n: usize, k: usize, a: [u64; n] }
    let (mut best, mut sum) = (std::collections::VecDeque::new(), 0);
    for i in 0..n {
        while best.back().is_some_and(|&j| a[j] <= a[i]) {
            best.pop_back();
        }
        best.push_back(i);
        if best[0] + k <= i {
            best.pop_front();
        }
        if i + 1 >= k {
            sum += a[best[0]];
        }
    }
    println!("{sum}");
}
