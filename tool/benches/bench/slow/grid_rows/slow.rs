//! Counts the stretches of a row whose sum is a multiple of 7, from each start.

use proconio::{input, marker::Bytes};

fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! { h: usize, w: usize, grid: [Bytes; h] }
        let mut count = 0_u64;
        for row in &grid {
            for left in 0..w {
                let mut sum = 0;
                for right in left..w { sum = (sum + u64::from(row[right] - b'0')) % 7; count += u64::from(sum == 0); } // hot
            }
        }
        println!("{count}");
    }
}
