//! Apple Division. Split n ≤ 20 apples, of weights up to 10^9, into two groups. Print the smallest
//! possible gap between the groups' weights.
//!
//! Idea: branch and bound. Put each apple on the left or the right. The apples that remain can
//! close the gap by no more than their total, so a node is promising only if that would beat the
//! best split found. Heavy apples go first, which makes the bound bite early; the very first stays
//! on the left, since swapping the groups changes nothing.
//!
//! Cost: O(2^n), when nothing can be pruned.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Shares out `weights`, which add up to `total`, while the left group leads by `lead`.
fn divide(weights: &[i64], total: i64, lead: i64, best: &mut i64) {
    show(|| format!("left leads by {lead}, with {weights:?} to share"));
    let Some((&weight, rest)) = weights.split_first() else {
        solution();
        *best = lead.abs();
        return;
    };
    let total = total - weight;
    for (side, lead) in [("left", lead + weight), ("right", lead - weight)] {
        let bound = (lead.abs() - total).max(0);
        if let Promising(_node) = branch(format_args!("{weight} {side}"), bound < *best) {
            divide(rest, total, lead, best);
        }
    }
}

fn main() {
    input! { n: usize, mut weights: [i64; n] }
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let (heaviest, rest) = (weights[0], &weights[1..]);
    let best = search(|| {
        let mut best = i64::MAX;
        divide(rest, rest.iter().sum(), heaviest, &mut best);
        best
    });
    println!("{best}");
}
