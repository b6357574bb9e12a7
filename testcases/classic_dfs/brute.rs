//! Follows the statement step by step, scanning all the edges at each visit.

use proconio::input;

fn main() {
    input! { _n: usize, m: usize, start: usize, goal: usize, edges: [(usize, usize); m] }
    let (mut stack, mut visited) = (vec![start], Vec::new());
    while let Some(vertex) = stack.pop() {
        if visited.contains(&vertex) {
            continue;
        }
        visited.push(vertex);
        println!("{vertex}");
        if vertex == goal {
            return println!("found");
        }
        if edges.contains(&(vertex, goal)) {
            return println!("{goal}\nfound");
        }
        stack.extend(edges.iter().filter(|e| e.0 == vertex).map(|e| e.1));
    }
    println!("not found");
}
