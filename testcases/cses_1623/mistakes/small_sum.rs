//! How heavy can one group be, and can your program count that far?

use proconio::input;

fn least(weights: &[i32], gap: i32) -> i32 {
    match weights.split_first() {
        Some((weight, rest)) => least(rest, gap + weight).min(least(rest, gap - weight)),
        None => gap.abs(),
    }
}

fn main() {
    input! { weights: [i32] }
    println!("{}", least(&weights, 0));
}
