//! Follows the statement step by step, scanning all the roads each time.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, roads: [(usize, usize); n - 1] }
    let mut tour = vec![1];
    loop {
        let here = tour[tour.len() - 1];
        let steps = roads.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let onward = steps.filter(|(from, to)| *from == here && !tour.contains(to));
        match (onward.min(), tour.iter().position(|&city| city == here)) {
            (Some((_, to)), _) => tour.push(to),
            (None, Some(first)) if here != 1 => tour.push(tour[first - 1]),
            _ => break,
        }
    }
    println!("{}", tour.iter().join(" "));
}
