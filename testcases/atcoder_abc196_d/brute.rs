//! Tries every set of a places for dominoes, and counts those with no overlap.

use itertools::{iproduct, Itertools};
use proconio::input;

fn main() {
    input! { h: usize, w: usize, a: usize, _b: usize }
    let across = iproduct!(0..h, 1..w).map(|(r, c)| [(r, c - 1), (r, c)]);
    let down = iproduct!(1..h, 0..w).map(|(r, c)| [(r - 1, c), (r, c)]);
    let sets = across.chain(down).combinations(a);
    let tilings = sets.filter(|set| set.iter().flatten().all_unique());
    println!("{}", tilings.count());
}
