//! The same row by row.

use proconio::{input, marker::Bytes};

fn main() {
    input! { h: usize, w: usize, grid: [Bytes; h] }
    let mut paths = vec![0_u32; w + 1];
    paths[1] = 1;
    for row in grid {
        for c in 0..w {
            paths[c + 1] = if row[c] == b'#' { 0 } else { (paths[c] + paths[c + 1]) % 1_000_000_007 };
        }
    }
    println!("{}", paths[w]);
}
