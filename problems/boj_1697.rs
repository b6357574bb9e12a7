//! Hide and seek. A move takes x to x − 1, x + 1 or 2x. Print the fewest moves from n to k, both at
//! most 100,000.
//!
//! Idea: the points are the vertices of a graph that is never built, so search it breadth first. No
//! route needs a point past 100,000: stepping back twice after a doubling costs more than stepping
//! back once before it.
//!
//! Cost: O(1) for each of the 100,001 points.

use algo::graph::bfs;
use proconio::input;

const POINTS: usize = 100_001;

fn main() {
    input! { n: usize, k: usize }
    let reached = bfs(POINTS, [n], |x| {
        let moves = [x.wrapping_sub(1), x + 1, 2 * x];
        moves.into_iter().filter(|&next| next < POINTS)
    });
    println!("{}", reached.distance(k).expect("walking gets anywhere"));
}
