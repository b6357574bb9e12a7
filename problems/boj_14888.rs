//! Inserting operators. Put given numbers of +, −, × and ÷ between n ≤ 11 numbers, and evaluate
//! from left to right, dividing towards zero. Print the largest result, then the smallest.
//!
//! Idea: choose each gap's operator by kind, promising while one of that kind is left, so equal
//! operators are never told apart. The value so far travels down the tree, and expressions that
//! begin alike share that work.
//!
//! Cost: at most 10!/(3!·3!·2!·2!) = 25,200 expressions, where all orders would be 3,628,800.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// The largest and smallest results of going on from `value` with the `unused` operators.
fn extremes(value: i64, numbers: &[i64], unused: &mut [u32]) -> (i64, i64) {
    show(|| format!("{value} so far, with {numbers:?} to come"));
    let Some((&number, rest)) = numbers.split_first() else {
        solution();
        return (value, value);
    };
    let (mut largest, mut smallest) = (i64::MIN, i64::MAX);
    for (kind, operator) in ['+', '-', '*', '/'].into_iter().enumerate() {
        if let Promising(_node) = branch(format_args!("{operator} {number}"), unused[kind] > 0) {
            let next = match operator {
                '+' => value + number,
                '-' => value - number,
                '*' => value * number,
                _ => value / number,
            };
            unused[kind] -= 1;
            let (high, low) = extremes(next, rest, unused);
            unused[kind] += 1;
            largest = largest.max(high);
            smallest = smallest.min(low);
        }
    }
    (largest, smallest)
}

fn main() {
    input! { n: usize, numbers: [i64; n], operators: [u32; 4] }
    let (largest, smallest) =
        search(|| extremes(numbers[0], &numbers[1..], &mut operators.clone()));
    println!("{largest}\n{smallest}");
}
