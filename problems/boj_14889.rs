//! Start and Link. Split n ≤ 20 people into two teams of equal size. A team scores `s[i][j]` for
//! each ordered pair of its members. Print the smallest possible gap between the scores.
//!
//! Idea: give each person the weight of their row plus their column. One team's weights count its
//! own pairs twice and the mixed pairs once, so taking away the whole matrix leaves exactly its
//! score less the other team's. Swapping the teams changes nothing, so leave person 0 out of the
//! team being chosen, and choose each member from the people after the last.
//!
//! Cost: O(n) for each of the C(n − 1, n/2) ≤ 92,378 teams.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// The smallest gap after `more` people from `first` on join a team that leads by `lead`.
fn choose(weights: &[i32], first: usize, more: usize, lead: i32) -> i32 {
    show(|| format!("leads by {lead}, with {more} to join"));
    if more == 0 {
        solution();
        return lead.abs();
    }
    let mut gap = i32::MAX;
    for person in first..weights.len() {
        if let Promising(_node) = branch(person, person + more <= weights.len()) {
            gap = gap.min(choose(
                weights,
                person + 1,
                more - 1,
                lead + weights[person],
            ));
        }
    }
    gap
}

fn main() {
    input! { n: usize, s: [[i32; n]; n] }
    let total: i32 = s.iter().flatten().sum();
    let weight = |i: usize| (0..n).map(|j| s[i][j] + s[j][i]).sum();
    let weights: Vec<i32> = (0..n).map(weight).collect();
    println!("{}", search(|| choose(&weights, 1, n / 2, -total)));
}

// The short way, which testcases/boj_14889/short.rs has in full:
//
//     .combinations(n / 2)
