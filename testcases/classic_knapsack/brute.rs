//! Lists the weight and value of every set that fits, less those that a lighter set is as good as.

use proconio::input;

fn main() {
    input! { n: usize, capacity: u32, items: [(u32, i64); n] }
    let mut sets = vec![(0, 0)];
    for (weight, value) in items {
        sets.extend(
            sets.clone()
                .iter()
                .map(|set| (set.0 + weight, set.1 + value)),
        );
        sets.retain(|set| set.0 <= capacity);
        sets.sort_by_key(|set| (set.0, -set.1));
        sets.dedup_by(|heavier, lighter| heavier.1 <= lighter.1);
    }
    println!("{}", sets.last().unwrap().1);
}
