//! Goes through all the pairs n times, putting off any job that starts too early.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, durations: [u64; n], pairs: [(Usize1, Usize1); m] }
    let mut ends = durations.clone();
    for &(a, b) in pairs.iter().cycle().take(n * m) {
        ends[b] = ends[b].max(ends[a] + durations[b]);
    }
    println!("{}", ends.iter().max().unwrap());
}
