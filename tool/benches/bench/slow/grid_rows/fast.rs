//! The same by counting remainders.

use proconio::{input, marker::Bytes};

fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! { h: usize, w: usize, grid: [Bytes; h] }
        let mut count = 0_u64;
        for row in &grid {
            let (mut seen, mut sum) = ([1, 0, 0, 0, 0, 0, 0], 0);
            for right in 0..w {
                sum = (sum + usize::from(row[right] - b'0')) % 7;
                count += seen[sum];
                seen[sum] += 1;
            }
        }
        println!("{count}");
    }
}
