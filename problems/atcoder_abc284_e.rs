//! Count Simple Paths. In an undirected graph of up to 200,000 vertices, each of degree at most 10,
//! count the paths from vertex 1 that repeat no vertex. Print the count, capped at 1,000,000.
//!
//! Idea: a depth-first search that unmarks a vertex on leaving it walks every simple path. A
//! neighbour is promising unless it is on the path, and every promising node is a solution, so
//! stopping at the cap also bounds the work.
//!
//! Cost: O(n + m), then at most 10 tests for each of 1,000,000 paths.

use algo::backtrack::{branch, search, solution, Promising};
use algo::graph::Graph;
use proconio::{input, marker::Usize1};

const CAP: u32 = 1_000_000;

/// The recursion can go 200,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 128 << 20;

fn extend(graph: &Graph, vertex: usize, on_path: &mut [bool], paths: &mut u32) {
    solution();
    *paths += 1;
    on_path[vertex] = true;
    for &next in graph.neighbours(vertex) {
        if *paths == CAP {
            break;
        }
        if let Promising(_node) = branch(next + 1, !on_path[next]) {
            extend(graph, next, on_path, paths);
        }
    }
    on_path[vertex] = false;
}

fn solve() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let graph = Graph::undirected(n, &edges);
    let paths = search(|| {
        let mut paths = 0;
        extend(&graph, 0, &mut vec![false; n], &mut paths);
        paths
    });
    println!("{paths}");
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(solve).unwrap().join().unwrap();
}
