//! Parents in a tree. Given the edges of a tree on n ≤ 100,000 vertices, with vertex 1 as the root,
//! print the parent of each vertex from 2 to n.
//!
//! Idea: only one path leads from the root to a vertex, so any search arrives from its parent.
//! Every other neighbour is a child, and a tree needs no marks of where the search has been.
//!
//! Cost: O(n) time and memory.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// The recursion can go 100,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 64 << 20;

fn descend(neighbours: &[Vec<usize>], vertex: usize, parents: &mut [usize]) {
    for &next in &neighbours[vertex] {
        if next != parents[vertex] {
            parents[next] = vertex;
            descend(neighbours, next, parents);
        }
    }
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let solve = move || {
        let mut parents = vec![0; n];
        descend(&neighbours, 0, &mut parents);
        println!(
            "{}",
            parents[1..].iter().map(|parent| parent + 1).join("\n")
        );
    };
    thread.spawn(solve).unwrap().join().unwrap();
}

// The short way, which testcases/boj_11725/short.rs has in full:
//
//     Graph::undirected(n, &edges).bfs([0])
