//! Depth First Search. Search a directed graph of n ≤ 100 vertices, always taking the smallest
//! vertex, and restarting until all are visited. Print when each is discovered and finished, on
//! one clock that starts at 1 and ticks at both events.
//!
//! Idea: the search is a sequence of those events, so the time is an event's place in it.
//!
//! Cost: O(n + m), for m edges; the neighbours come already sorted.

use algo::graph::{Event, Graph};
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    // An array with no length given reads its length first.
    input! { n: usize, lists: [(Usize1, [Usize1]); n] }
    let edges = lists
        .iter()
        .flat_map(|(from, targets)| targets.iter().map(|&to| (*from, to)))
        .collect_vec();
    let mut discovered = vec![0; n];
    let mut finished = vec![0; n];
    for (time, event) in (1..).zip(Graph::directed(n, &edges).dfs(0..n)) {
        match event {
            Event::Discover { vertex, .. } => discovered[vertex] = time,
            Event::Finish { vertex, .. } => finished[vertex] = time,
        }
    }
    for vertex in 0..n {
        println!("{} {} {}", vertex + 1, discovered[vertex], finished[vertex]);
    }
}
