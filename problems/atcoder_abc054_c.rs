//! One-stroke Path. In an undirected graph of n ≤ 8 vertices, count the paths that start at
//! vertex 1 and visit every vertex once.
//!
//! Idea: depth-first search that forgets a vertex on the way back, so that other paths can use it
//! too. That one change turns a visit to every vertex into a visit to every simple path.
//!
//! Cost: O(n!), with (n − 1)! ≤ 5,040 paths.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Counts the ways to go on from `vertex` and visit the `unvisited` others.
fn count(neighbours: &[Vec<usize>], vertex: usize, unvisited: usize, on_path: &mut [bool]) -> u32 {
    show(|| format!("at vertex {vertex}, with {unvisited} still to visit"));
    if unvisited == 0 {
        solution();
        return 1;
    }
    on_path[vertex] = true;
    let mut paths = 0;
    for &next in &neighbours[vertex] {
        if let Promising(_node) = branch(next, !on_path[next]) {
            paths += count(neighbours, next, unvisited - 1, on_path);
        }
    }
    on_path[vertex] = false;
    paths
}

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let mut neighbours = vec![Vec::new(); n + 1];
    for (a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let paths = search(|| count(&neighbours, 1, n - 1, &mut vec![false; n + 1]));
    println!("{paths}");
}
