//! Lowest Common Ancestor. Given the parents in a tree of up to 500,000 vertices with the root 0,
//! print the deepest common ancestor of each of up to 500,000 pairs.
//!
//! Idea: cut the tree into paths that each follow the largest subtree. Climbing a whole path at a
//! time, two vertices come to share one within O(log n) jumps; the higher is then the answer.
//!
//! Cost: O(n + q log n) time.

use algo::graph::Graph;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], pairs: [(usize, usize); q] }
    let edges: Vec<_> = parents.into_iter().zip(1..).collect();
    let tree = Graph::directed(n, &edges).ancestors(0);
    for (a, b) in pairs {
        println!("{}", tree.lowest_common(a, b));
    }
}
