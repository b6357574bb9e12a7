//! Depth-first search for a goal. Given a directed graph, a start and a goal, print each vertex as
//! it is visited, then `found` or `not found`.
//!
//! Idea: a visit goes through the vertex's neighbours in input order. The goal ends the search at
//! once; any other goes on a stack, whose top is visited next. A vertex already visited is skipped.
//! The textbook form omits that check, which is harmless on a tree; on a graph it repeats a vertex
//! that two paths reach, and loops for ever on a cycle.
//!
//! Cost: O(n + m) time and memory.

use algo::graph::Graph;
use proconio::{fastout, input, marker::Usize1};

#[fastout]
fn main() {
    input! { n: usize, m: usize, start: Usize1, goal: Usize1, edges: [(Usize1, Usize1); m] }
    let search = Graph::directed(n, &edges).find_goal(start, goal);
    for vertex in search.visited {
        println!("{}", vertex + 1);
    }
    println!("{}", if search.found { "found" } else { "not found" });
}
