//! How many edges do you look at to find the neighbours of one vertex, and for how many vertices?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize); n - 1] }

    let (mut parent, mut stack) = (vec![0; n + 1], vec![1]);
    parent[1] = 1;
    while let Some(v) = stack.pop() {
        for &(a, b) in edges.iter().filter(|edge| edge.0 == v || edge.1 == v) {
            let w = a + b - v;
            if parent[w] == 0 {
                parent[w] = v;
                stack.push(w);
            }
        }
    }
    println!("{}", parent[2..].iter().join("\n"));
}
