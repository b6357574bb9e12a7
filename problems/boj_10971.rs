//! Travelling salesman 2. Given the one-way costs between n ≤ 10 cities, where 0 means no road,
//! print the cost of the cheapest round trip that visits each city once.
//!
//! Idea: branch and bound. A round trip can start anywhere, so start at city 0. Each city not yet
//! left must still be left by some road, at no less than its cheapest. If the cost so far plus
//! those cheapest roads cannot beat the best trip found, the node is not promising.
//!
//! Cost: O(n!) when the bound prunes nothing: 9! = 362,880 trips.

use algo::backtrack::{branch, search, show, solution, Promising};
use itertools::Itertools;
use proconio::input;

struct Map {
    costs: Vec<Vec<u32>>,
    cheapest_exit: Vec<u32>,
}

impl Map {
    /// Goes on from `city`. `bound` is the cost so far plus the cheapest exits still to be taken.
    fn travel(&self, city: usize, unvisited: u32, bound: u32, best: &mut u32) {
        show(|| format!("at city {city}; the trip will cost at least {bound}"));
        // City 0 counts as unvisited until the trip returns to it, which it must do last.
        if unvisited == 0 {
            solution();
            *best = bound;
            return;
        }
        for (next, &cost) in self.costs[city].iter().enumerate() {
            if cost == 0 || unvisited & (1 << next) == 0 || (next == 0 && unvisited != 1) {
                continue;
            }
            let bound = bound - self.cheapest_exit[city] + cost;
            if let Promising(_node) = branch(format_args!("{city} → {next}"), bound < *best) {
                self.travel(next, unvisited ^ (1 << next), bound, best);
            }
        }
    }
}

fn main() {
    input! { n: usize, costs: [[u32; n]; n] }
    let cheapest_exit = costs
        .iter()
        .map(|row| row.iter().copied().filter(|&cost| cost > 0).min())
        .map(|cost| cost.expect("a round trip leaves every city"))
        .collect_vec();
    let bound = cheapest_exit.iter().sum();
    let map = Map {
        costs,
        cheapest_exit,
    };
    let best = search(|| {
        let mut best = u32::MAX;
        map.travel(0, (1 << n) - 1, bound, &mut best);
        best
    });
    println!("{best}");
}
