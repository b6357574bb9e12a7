//! Sweeps the edges again and again; an edge with just one end in the tree brings the other in.

use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize); n - 1] }
    let mut parents = vec![0; n + 1];
    parents[1] = 1;
    for _ in 0..n {
        for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if parents[from] != 0 && parents[to] == 0 {
                parents[to] = from;
            }
        }
    }
    for parent in &parents[2..] {
        println!("{parent}");
    }
}
