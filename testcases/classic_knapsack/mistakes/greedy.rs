//! Is the item with the best value for its weight always in the best set?

use proconio::input;

fn main() {
    input! { n: usize, mut room: u64, mut items: [(u64, u64); n] }
    items.sort_by(|a, b| (b.1 * a.0).cmp(&(a.1 * b.0)));
    let mut total = 0;
    for (weight, value) in items {
        if weight <= room {
            room -= weight;
            total += value;
        }
    }
    println!("{total}");
}
