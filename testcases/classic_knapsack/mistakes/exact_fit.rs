//! What happens to an item that weighs just as much as there is room for?

use proconio::input;

fn best(items: &[(usize, u64)], room: usize, memo: &mut [Vec<Option<u64>>]) -> u64 {
    let Some((&(weight, value), rest)) = items.split_first() else {
        return 0;
    };
    if let Some(known) = memo[rest.len()][room] {
        return known;
    }
    let mut most = best(rest, room, memo);
    if weight < room {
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
