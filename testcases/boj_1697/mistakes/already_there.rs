//! What is the smallest answer that any input can have, and can your search give it?

use algo::graph::bfs;
use proconio::input;

const POINTS: usize = 100_001;

fn main() {
    input! { n: usize, k: usize }
    let reached = bfs(POINTS, [n], |x| {
        let moves = [x.wrapping_sub(1), x + 1, 2 * x];
        moves.into_iter().filter(|&next| next < POINTS)
    });
    let before = (0..POINTS).filter(|&x| x.abs_diff(k) == 1 || 2 * x == k);
    let seconds = before.filter_map(|x| reached.distance(x)).min().unwrap() + 1;
    println!("{}", seconds);
}
