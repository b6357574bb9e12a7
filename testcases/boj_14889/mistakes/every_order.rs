//! In how many orders does your search pick the same ten players?

use itertools::Itertools;
use proconio::input;

fn score(team: u32, s: &[Vec<i32>]) -> i32 {
    let members: Vec<_> = (0..s.len()).filter(|i| team >> i & 1 == 1).collect();
    let mut sum = 0;
    for &i in &members {
        for &j in &members {
            sum += s[i][j];
        }
    }
    sum
}

fn main() {
    input! { n: usize, s: [[i32; n]; n] }
    let teams = (0..n)
        .permutations(n / 2)
        .map(|picks| picks.iter().map(|i| 1 << i).sum::<u32>());
    let gaps = teams.map(|team| (score(team, &s) - score(!team, &s)).abs());
    println!("{}", gaps.min().unwrap());
}
