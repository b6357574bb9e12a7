//! Tree Diameter. In a weighted tree of up to 500,000 vertices, print the length and the vertices
//! of any longest path.
//!
//! Idea: the vertex farthest from any start is an end of a longest path, and the vertex farthest
//! from that one is the other end.
//!
//! Cost: O(n) time and memory.

use itertools::Itertools;
use proconio::input;

/// The recursion can go 500,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 256 << 20;

/// The distance to the farthest vertex below `vertex`, and that vertex. Notes each parent.
fn farthest(edges: &[Vec<(usize, u64)>], vertex: usize, parents: &mut [usize]) -> (u64, usize) {
    let mut best = (0, vertex);
    for &(next, weight) in &edges[vertex] {
        if next != parents[vertex] {
            parents[next] = vertex;
            let (distance, end) = farthest(edges, next, parents);
            best = best.max((distance + weight, end));
        }
    }
    best
}

fn main() {
    input! { n: usize, edges: [(usize, usize, u64); n - 1] }
    let mut around = vec![Vec::new(); n];
    for (a, b, weight) in edges {
        around[a].push((b, weight));
        around[b].push((a, weight));
    }
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let solve = move || {
        let (_, start) = farthest(&around, 0, &mut vec![0; n]);
        let mut parents = vec![start; n];
        let (length, end) = farthest(&around, start, &mut parents);
        let up = |&vertex: &usize| (vertex != start).then_some(parents[vertex]);
        let path = std::iter::successors(Some(end), up).collect_vec();
        println!("{length} {}\n{}", path.len(), path.iter().join(" "));
    };
    thread.spawn(solve).unwrap().join().unwrap();
}

// The short way, which testcases/lc_tree_diameter/short.rs has in full:
//
//     Graph::undirected_weighted(n, &edges).diameter()
