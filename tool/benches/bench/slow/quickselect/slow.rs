//! The median, by a random pivot and a partition that sends all ties one way.

use proconio::input;

fn main() {
    input! { n: usize, mut a: [i64; n] }
    let (mut low, mut high, mut seed) = (0, n, 88172645463325252_usize);
    while high - low > 1 {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
        a.swap(low + (seed >> 33) % (high - low), high - 1);
        let mut cut = low;
        for i in low..high - 1 { if a[i] < a[high - 1] { a.swap(i, cut); cut += 1; } } // hot
        a.swap(cut, high - 1);
        if cut == n / 2 {
            break;
        }
        if cut < n / 2 { low = cut + 1 } else { high = cut }
    }
    println!("{}", a[n / 2]);
}
