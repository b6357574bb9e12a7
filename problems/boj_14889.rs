//! Start and Link. Split n ≤ 20 people into two teams of equal size. A team scores `s[i][j]` for
//! each ordered pair of its members. Print the smallest possible gap between the scores.
//!
//! Idea: give each person the weight of their row plus their column. One team's weights count its
//! own pairs twice and the mixed pairs once, so taking away the whole matrix leaves exactly its
//! score less the other team's. Swapping the teams changes nothing, so leave person 0 out of the
//! team being chosen, and try all `combinations` of the others.
//!
//! Cost: O(n) for each of the C(n − 1, n/2) ≤ 92,378 teams.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, s: [[i32; n]; n] }
    let total: i32 = s.iter().flatten().sum();
    let gap = (1..n)
        .map(|i| (0..n).map(|j| s[i][j] + s[j][i]).sum::<i32>())
        .combinations(n / 2)
        .map(|weights| total.abs_diff(weights.iter().sum()))
        .min()
        .expect("there is a team");
    println!("{gap}");
}
