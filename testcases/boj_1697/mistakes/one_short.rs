//! How many points are there from the smallest that the task allows to the largest?

use algo::graph::bfs;
use proconio::input;

const POINTS: usize = 100_000;

fn main() {
    input! { n: usize, k: usize }
    let reached = bfs(POINTS, [n], |x| {
        let moves = [x.wrapping_sub(1), x + 1, 2 * x];
        moves.into_iter().filter(|&next| next < POINTS)
    });
    println!("{}", reached.distance(k).expect("walking gets anywhere"));
}
