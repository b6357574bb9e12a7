//! Is the last step of a trip held to the same rules as the others?

use proconio::input;

fn cheapest(city: usize, seen: usize, cost: &[Vec<u64>]) -> Option<u64> {
    let n = cost.len();
    if seen + 1 == 1 << n {
        return Some(cost[city][0]);
    }
    let open = (0..n).filter(|&to| seen >> to & 1 == 0 && cost[city][to] > 0);
    open.filter_map(|to| Some(cost[city][to] + cheapest(to, seen | 1 << to, cost)?))
        .min()
}

fn main() {
    input! { n: usize, cost: [[u64; n]; n] }
    println!("{}", cheapest(0, 1, &cost).unwrap());
}
