//! If all items are worth the same for their weight, and no set fills the knapsack, which branches
//! does your bound cut?

use proconio::input;

/// The most that `items` could add if the last one taken could be cut.
fn bound(items: &[(u64, u64)], mut room: u64) -> u64 {
    let mut total = 0;
    for &(weight, value) in items {
        if weight > room {
            return total + value * room / weight;
        }
        (total, room) = (total + value, room - weight);
    }
    total
}

fn search(items: &[(u64, u64)], room: u64, total: u64, best: &mut u64) {
    *best = total.max(*best);
    if total + bound(items, room) > *best {
        let (weight, value) = items[0];
        if weight <= room {
            search(&items[1..], room - weight, total + value, best);
        }
        search(&items[1..], room, total, best);
    }
}

fn main() {
    input! { n: usize, capacity: u64, mut items: [(u64, u64); n] }
    items.sort_by(|a, b| (b.1 * a.0).cmp(&(a.1 * b.0)));
    let mut best = 0;
    search(&items, capacity, 0, &mut best);
    println!("{best}");
}
