//! The sum of the depths in a binary search tree, which is built with no balancing.

use proconio::input;

fn main() {
    input! { n: usize, keys: [usize; n] }
    let (mut children, mut sum) = (vec![[0; 2]; n + 1], 0_u64);
    for key in keys {
        let mut at = 0;
        while children[at][usize::from(key > at)] != 0 { at = children[at][usize::from(key > at)]; sum += 1; } // hot
        children[at][usize::from(key > at)] = key;
    }
    println!("{sum}");
}
