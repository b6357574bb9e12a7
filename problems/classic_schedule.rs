//! The earliest finish. Of n ≤ 100,000 jobs with durations, some must finish before others start,
//! and any number can run at once. Print the earliest time at which all are finished.
//!
//! Idea: a job starts when the last one that it waits for ends. In a topological order, all of
//! those come before it, so one pass settles every start. The answer is the longest path.
//!
//! Cost: O(n + m).

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, durations: [u64; n], pairs: [(Usize1, Usize1); m] }
    let (mut later, mut waits) = (vec![Vec::new(); n], vec![0; n]);
    for (a, b) in pairs {
        later[a].push(b);
        waits[b] += 1;
    }
    let mut ready: Vec<_> = (0..n).filter(|&job| waits[job] == 0).collect();
    let (mut starts, mut finish) = (vec![0; n], 0);
    while let Some(job) = ready.pop() {
        let end = starts[job] + durations[job];
        finish = end.max(finish);
        for &next in &later[job] {
            starts[next] = end.max(starts[next]);
            waits[next] -= 1;
            if waits[next] == 0 {
                ready.push(next);
            }
        }
    }
    println!("{finish}");
}
