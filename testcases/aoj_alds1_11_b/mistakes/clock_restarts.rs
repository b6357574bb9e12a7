//! Can two events of one search happen at the same time? Do two of yours?

use proconio::input;
use proconio::marker::Usize1;

fn visit(v: usize, next: &[Vec<usize>], times: &mut [(u32, u32)], clock: &mut u32) {
    *clock += 1;
    times[v].0 = *clock;
    for &w in &next[v] {
        if times[w].0 == 0 {
            visit(w, next, times, clock);
        }
    }
    *clock += 1;
    times[v].1 = *clock;
}

fn main() {
    input! { n: usize, lists: [(usize, [Usize1]); n] }
    let next: Vec<_> = lists.into_iter().map(|list| list.1).collect();
    let mut times = vec![(0, 0); n];
    for v in 0..n {
        if times[v].0 == 0 {
            visit(v, &next, &mut times, &mut 0);
        }
    }
    for (v, (found, done)) in times.iter().enumerate() {
        println!("{} {found} {done}", v + 1);
    }
}
