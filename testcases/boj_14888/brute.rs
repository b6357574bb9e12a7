//! Evaluates every order of the operators, repeats and all.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, numbers: [i64; n], counts: [usize; 4] }
    let operators = (0..4).flat_map(|kind| vec![kind; counts[kind]]);
    let results = operators.permutations(n - 1).map(|order| {
        let steps = order.into_iter().zip(&numbers[1..]);
        steps.fold(numbers[0], |a, (kind, b)| {
            [a + b, a - b, a * b, a / b][kind]
        })
    });
    let (smallest, largest) = results.minmax().into_option().unwrap();
    println!("{largest}\n{smallest}");
}
