//! How large can the smallest gap be, and what is your best before any split is tried?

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
    let teams = (0..1_u32 << n).filter(|team| team.count_ones() as usize == n / 2);
    let gaps = teams.map(|team| (score(team, &s) - score(!team, &s)).abs());
    println!("{}", gaps.fold(100, i32::min));
}
