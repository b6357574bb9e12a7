//! Gives each house a label of its own, and relabels a whole group for each pair of neighbours.

use itertools::{iproduct, Itertools};
use proconio::{input, marker::Chars};

fn main() {
    input! { n: usize, map: [Chars; n] }
    let houses = iproduct!(0..n, 0..n)
        .filter(|&(r, c)| map[r][c] == '1')
        .collect_vec();
    let mut labels = (0..houses.len()).collect_vec();
    for (a, b) in (0..houses.len()).tuple_combinations() {
        if houses[a].0.abs_diff(houses[b].0) + houses[a].1.abs_diff(houses[b].1) == 1 {
            let (old, new) = (labels[a], labels[b]);
            labels
                .iter_mut()
                .filter(|it| **it == old)
                .for_each(|it| *it = new);
        }
    }
    let sizes = labels.into_iter().counts().into_values().sorted();
    println!("{}", sizes.len());
    sizes.for_each(|size| println!("{size}"));
}
