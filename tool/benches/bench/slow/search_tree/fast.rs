//! The same from the depths of each key's neighbours.

use proconio::input;

fn main() {
    input! { n: usize, keys: [usize; n] }
    let mut depths = std::collections::BTreeMap::<usize, u64>::new();
    for key in keys {
        let neighbours = [depths.range(..key).next_back(), depths.range(key..).next()];
        let depth = neighbours.iter().flatten().map(|it| it.1 + 1).max();
        depths.insert(key, depth.unwrap_or(0));
    }
    println!("{}", depths.values().sum::<u64>());
}
