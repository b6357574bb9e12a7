//! When the same pair is given twice, do your counts and your lists still agree?

use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, pairs: [(Usize1, Usize1); m] }
    let (mut behind, mut waits) = (vec![Vec::new(); n], vec![0; n]);
    for &(a, b) in &pairs {
        if !behind[a].contains(&b) {
            behind[a].push(b);
        }
        waits[b] += 1;
    }
    let mut line = (0..n).filter(|&student| waits[student] == 0).collect_vec();
    for place in 0..n {
        for &next in &behind[line[place]] {
            waits[next] -= 1;
            if waits[next] == 0 {
                line.push(next);
            }
        }
    }
    println!("{}", line.iter().map(|student| student + 1).join(" "));
}
