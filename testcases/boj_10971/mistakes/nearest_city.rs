//! Does the cheapest next road always belong to the cheapest trip?

use itertools::Itertools;
use proconio::input;

fn cheapest(city: usize, seen: usize, cost: &[Vec<u64>]) -> Option<u64> {
    let n = cost.len();
    if seen + 1 == 1 << n {
        return Some(cost[city][0]).filter(|&home| home > 0);
    }
    let open = (0..n).filter(|&to| seen >> to & 1 == 0 && cost[city][to] > 0);
    open.sorted_by_key(|&to| cost[city][to])
        .find_map(|to| Some(cost[city][to] + cheapest(to, seen | 1 << to, cost)?))
}

fn main() {
    input! { n: usize, cost: [[u64; n]; n] }
    println!("{}", cheapest(0, 1, &cost).unwrap());
}
