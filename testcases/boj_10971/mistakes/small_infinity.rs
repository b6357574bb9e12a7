//! How much can the cheapest trip cost, and what is your best before any trip is found?

use proconio::input;

fn cheapest(city: usize, seen: usize, cost: &[Vec<u64>]) -> Option<u64> {
    let n = cost.len();
    if seen + 1 == 1 << n {
        return Some(cost[city][0]).filter(|&home| home > 0);
    }
    let open = (0..n).filter(|&to| seen >> to & 1 == 0 && cost[city][to] > 0);
    open.filter_map(|to| Some(cost[city][to] + cheapest(to, seen | 1 << to, cost)?))
        .min()
}

fn main() {
    input! { n: usize, cost: [[u64; n]; n] }
    println!(
        "{}",
        cheapest(0, 1, &cost).into_iter().fold(9_999_999, u64::min)
    );
}
