//! Tries every set of 1 to m shops.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, city: [u8; n * n] }
    let all = |kind| city.iter().positions(move |&cell| cell == kind);
    let apart = |a: usize, b: usize| (a / n).abs_diff(b / n) + (a % n).abs_diff(b % n);
    let sets = all(2).powerset().filter(|set| (1..=m).contains(&set.len()));
    let sums = sets.map(|set| {
        let nearest = |house| set.iter().map(|&shop| apart(house, shop)).min().unwrap();
        all(1).map(nearest).sum::<usize>()
    });
    println!("{}", sums.min().unwrap());
}
