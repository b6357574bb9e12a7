//! Tries every order of the cities.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, costs: [[u64; n]; n] }
    let road = |from: usize, to: usize| Some(costs[from][to]).filter(|&cost| cost > 0);
    let trip = |order: Vec<usize>| (0..n).map(|i| road(order[i], order[(i + 1) % n])).sum();
    let cheapest: u64 = (0..n).permutations(n).filter_map(trip).min().unwrap();
    println!("{cheapest}");
}
