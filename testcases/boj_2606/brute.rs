//! Sweeps the links n times, passing the virus along each.

use proconio::input;
use std::collections::HashSet;

fn main() {
    input! { n: usize, links: [(usize, usize)] }
    let mut infected = HashSet::from([1]);
    for _ in 0..n {
        for &(a, b) in &links {
            if infected.contains(&a) || infected.contains(&b) {
                infected.extend([a, b]);
            }
        }
    }
    println!("{}", infected.len() - 1);
}
