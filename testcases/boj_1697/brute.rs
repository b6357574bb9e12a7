//! Grows the set of all points within so many seconds, on a line twice as long as the task's.

use proconio::input;
use std::collections::HashSet;

fn main() {
    input! { n: i32, k: i32 }
    let (mut seen, mut newest, mut seconds) = (HashSet::from([n]), vec![n], 0);
    while !seen.contains(&k) {
        let next = newest.iter().flat_map(|&x| [x - 1, x + 1, 2 * x]);
        newest = next
            .filter(|&x| (-9..=200_000).contains(&x) && seen.insert(x))
            .collect();
        seconds += 1;
    }
    println!("{seconds}");
}
