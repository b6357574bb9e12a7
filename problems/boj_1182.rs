//! Subsequence sums. Given n ≤ 20 integers, count the non-empty sets of positions whose values
//! add up to s.
//!
//! Idea: take or skip each value in turn. The values that remain can add no less than the sum of
//! their negatives and no more than the sum of their positives, so a node is promising only while
//! the amount still needed lies in that range. Reaching s early ends nothing, since later values
//! may cancel out. The empty set adds up to 0, and must be taken off when s is 0.
//!
//! Cost: O(2^n), when nothing can be pruned.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Counts the subsets of `values` that add up to `needed`. All their sums lie in `low..=high`.
fn count(values: &[i32], needed: i32, low: i32, high: i32) -> u32 {
    show(|| format!("needs {needed} from {values:?}, whose sums lie in {low}..={high}"));
    let Some((&value, rest)) = values.split_first() else {
        // The range has shrunk to 0..=0, so nothing more is needed.
        solution();
        return 1;
    };
    let (low, high) = (low - value.min(0), high - value.max(0));
    let mut ways = 0;
    for (choice, needed) in [("take", needed - value), ("skip", needed)] {
        let promising = (low..=high).contains(&needed);
        if let Promising(_node) = branch(format_args!("{choice} {value}"), promising) {
            ways += count(rest, needed, low, high);
        }
    }
    ways
}

fn main() {
    input! { n: usize, s: i32, values: [i32; n] }
    let low = values.iter().filter(|&&value| value < 0).sum();
    let high = values.iter().filter(|&&value| value > 0).sum();
    let ways = search(|| count(&values, s, low, high));
    println!("{}", ways - u32::from(s == 0));
}
