//! Does giving each apple to the lighter group always end in the smallest gap?

use proconio::input;

fn main() {
    input! { mut weights: [i64] }
    weights.sort();
    let gap = weights
        .iter()
        .rev()
        .fold(0, |gap: i64, weight| (gap - weight).abs());
    println!("{gap}");
}
