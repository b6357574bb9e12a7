//! Knapsack. Choose among n ≤ 100 items, each with a weight and a value, the most valuable set that
//! weighs at most the capacity, 10,000 or less.
//!
//! Idea: take or skip each item, as in `boj_1182`. What the rest can add depends only on how many
//! items and how much room are left, and not on the choices that led there. So equal subtrees recur
//! all over the tree, and a table lets each be searched once.
//!
//! Cost: O(n · capacity) time and memory, where the plain search takes O(2^n).

use proconio::input;

/// The most value that `items` can put into `room`.
fn best(items: &[(usize, u64)], room: usize, memo: &mut [Vec<Option<u64>>]) -> u64 {
    let Some((&(weight, value), rest)) = items.split_first() else {
        return 0;
    };
    if let Some(known) = memo[rest.len()][room] {
        return known;
    }
    let mut most = best(rest, room, memo);
    if weight <= room {
        most = most.max(value + best(rest, room - weight, memo));
    }
    memo[rest.len()][room] = Some(most);
    most
}

fn main() {
    input! { n: usize, capacity: usize, items: [(usize, u64); n] }
    let mut memo = vec![vec![None; capacity + 1]; n];
    println!("{}", best(&items, capacity, &mut memo));
}
