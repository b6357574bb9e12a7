//! Lining up. Order n ≤ 32,000 students so that in each of m ≤ 100,000 pairs the first stands
//! before the second. Any such order will do, and one exists.
//!
//! Idea: Kahn's topological sort. A student who waits for nobody can stand next, and then nobody
//! waits for that student any more. The line itself serves as the queue.
//!
//! Cost: O(n + m).

use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, pairs: [(Usize1, Usize1); m] }
    let (mut behind, mut waits) = (vec![Vec::new(); n], vec![0; n]);
    for &(a, b) in &pairs {
        behind[a].push(b);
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
