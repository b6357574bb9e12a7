//! Scores both teams pair by pair, for every subset of half the people.

use itertools::iproduct;
use proconio::input;

fn main() {
    input! { n: usize, s: [[u32; n]; n] }
    let score = |team: u32| -> u32 {
        let members = (0..n).filter(|person| team >> person & 1 == 1);
        iproduct!(members.clone(), members)
            .map(|(a, b)| s[a][b])
            .sum()
    };
    let teams = (0..1_u32 << n).filter(|team| team.count_ones() as usize == n / 2);
    let gaps = teams.map(|team| score(team).abs_diff(score(!team)));
    println!("{}", gaps.min().unwrap());
}
