//! Weighs all 2^n splits.

use proconio::input;

fn main() {
    input! { n: usize, weights: [u64; n] }
    let total = |set: u32| -> u64 {
        (0..n)
            .filter(|i| set >> i & 1 == 1)
            .map(|i| weights[i])
            .sum()
    };
    let gaps = (0..1 << n).map(|set| total(set).abs_diff(total(!set)));
    println!("{}", gaps.min().unwrap());
}
