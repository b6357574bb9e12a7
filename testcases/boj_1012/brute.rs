//! Gives each cabbage a label of its own, and relabels a whole group for each pair of neighbours.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! { _width: usize, _height: usize, k: usize, at: [(u32, u32); k] }
        let mut labels = (0..k).collect_vec();
        for (a, b) in (0..k).tuple_combinations() {
            if at[a].0.abs_diff(at[b].0) + at[a].1.abs_diff(at[b].1) == 1 {
                let (old, new) = (labels[a], labels[b]);
                labels
                    .iter_mut()
                    .filter(|it| **it == old)
                    .for_each(|it| *it = new);
            }
        }
        println!("{}", labels.iter().unique().count());
    }
}
