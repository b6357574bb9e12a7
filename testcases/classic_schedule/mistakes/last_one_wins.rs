//! A job waits for two others. Is the one that you handle last also the one that ends last?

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
            starts[next] = end;
            waits[next] -= 1;
            if waits[next] == 0 {
                ready.push(next);
            }
        }
    }
    println!("{finish}");
}
