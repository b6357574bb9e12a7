//! Takahashi Tour. Walk a tree of n ≤ 200,000 vertices from vertex 1: go to the smallest unvisited
//! neighbour, or back if there is none. Print every vertex that the walk stands on.
//!
//! Idea: this is the Euler tour of a depth-first search. The walk stands on a vertex when its call
//! begins, and again whenever the call of a child returns.
//!
//! Cost: O(n log n), to sort the neighbours.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// The recursion can go 200,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 64 << 20;

fn walk(neighbours: &[Vec<usize>], vertex: usize, parent: usize, tour: &mut Vec<usize>) {
    tour.push(vertex + 1);
    for &next in &neighbours[vertex] {
        if next != parent {
            walk(neighbours, next, vertex, tour);
            tour.push(vertex + 1);
        }
    }
}

fn main() {
    input! { n: usize, roads: [(Usize1, Usize1); n - 1] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours.iter_mut().for_each(|list| list.sort_unstable());
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let solve = move || {
        let mut tour = Vec::new();
        walk(&neighbours, 0, 0, &mut tour);
        println!("{}", tour.iter().join(" "));
    };
    thread.spawn(solve).unwrap().join().unwrap();
}

// The short way, which testcases/atcoder_abc213_d/short.rs has in full:
//
//     tree.dfs([0])
