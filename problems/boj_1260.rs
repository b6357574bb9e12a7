//! DFS and BFS. Print the vertices of an undirected graph that a depth-first search from `start`
//! visits, in order, then those of a breadth-first search. Both take smaller neighbours first.
//!
//! Idea: sort the neighbours once. Depth first goes on from the newest vertex that has an
//! unvisited neighbour; breadth first, from the oldest.
//!
//! Cost: O(n + m log m), for n ≤ 1,000 vertices and m ≤ 10,000 edges.

use algo::graph::Graph;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, start: Usize1, edges: [(Usize1, Usize1); m] }
    let graph = Graph::undirected(n, &edges).sorted();
    let depth_first = graph.dfs([start]).preorder();
    let breadth_first = graph.bfs([start]);
    println!("{}", depth_first.map(|v| v + 1).join(" "));
    println!("{}", breadth_first.order().iter().map(|v| v + 1).join(" "));
}
