//! How often can one job's finish be put later, and how much do you work out again each time?

use std::collections::VecDeque;

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, durations: [u64; n], pairs: [(Usize1, Usize1); m] }
    let (mut later, mut waits) = (vec![vec![]; n], vec![false; n]);
    for (a, b) in pairs {
        later[a].push(b);
        waits[b] = true;
    }
    let mut finish = durations.clone();
    let mut queue = VecDeque::from_iter((0..n).filter(|&job| !waits[job]));
    while let Some(job) = queue.pop_front() {
        for &next in &later[job] {
            if finish[job] + durations[next] > finish[next] {
                finish[next] = finish[job] + durations[next];
                queue.push_back(next);
            }
        }
    }
    println!("{}", finish.iter().max().unwrap());
}
