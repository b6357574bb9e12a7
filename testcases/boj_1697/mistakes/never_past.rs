//! Can it pay to stand, for a moment, beyond the point that you want?

use algo::graph::bfs;
use proconio::input;

fn main() {
    input! { n: usize, k: usize }
    let reached = bfs(n.max(k) + 1, [n], |x| {
        let moves = [x.wrapping_sub(1), x + 1, 2 * x];
        moves.into_iter().filter(|&next| next <= n.max(k))
    });
    println!("{}", reached.distance(k).expect("walking gets anywhere"));
}
