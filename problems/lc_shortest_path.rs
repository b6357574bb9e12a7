//! Shortest Path. In a directed graph of up to 500,000 vertices and weighted edges, print the
//! length and the edges of a shortest path from s to t, or -1.
//!
//! Idea: no weight is negative, so the nearest unsettled vertex cannot get any nearer. Dijkstra's
//! algorithm settles the vertices in that order, and notes where each was reached from.
//!
//! Cost: O(n + m log m) time.

use algo::graph::Graph;
use algo::io::{Input, Output};
use proconio::input;

fn main() {
    input! {
        from Input::stdin(),
        n: usize, m: usize, s: usize, t: usize,
        edges: [(usize, usize, u64); m],
    }
    let paths = Graph::directed_weighted(n, &edges).dijkstra([s]);
    let mut output = Output::stdout();
    if let Some((distance, path)) = paths.distance(t).zip(paths.path_to(t)) {
        output.line([distance, path.len() as u64 - 1]);
        for step in path.windows(2) {
            output.line([step[0], step[1]]);
        }
    } else {
        output.line([-1]);
    }
}
