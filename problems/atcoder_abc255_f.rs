//! Pre-order and In-order. Given two permutations of 1 to n ≤ 200,000, find a binary tree rooted at
//! vertex 1 that has them as preorder and inorder. Print each vertex's children, or −1 if no such
//! tree exists.
//!
//! Idea: each subtree is a span of the inorder, and the preorder names the root that splits it.
//! If that root lies outside the span, the orders contradict each other.
//!
//! Cost: O(n) time and memory.

use algo::tree::BinaryTree;
use proconio::{fastout, input, marker::Usize1};

#[fastout]
fn main() {
    input! { n: usize, preorder: [Usize1; n], inorder: [Usize1; n] }
    let label = |child: Option<usize>| child.map_or(0, |node| node + 1);
    match BinaryTree::from_preorder_inorder(&preorder, &inorder) {
        Some(tree) if tree.root() == Some(0) => {
            for node in 0..n {
                println!("{} {}", label(tree.left(node)), label(tree.right(node)));
            }
        }
        _ => println!("-1"),
    }
}
