//! Tree Traversals. Given the preorder and inorder of a binary tree on the labels 1 to n ≤ 100,000,
//! print its postorder.
//!
//! Idea: a preorder starts with the root, and the root splits the inorder into the two subtrees.
//! A table of positions finds each split at once; scanning for it would take O(n²) on a chain.
//!
//! Cost: O(n) time and memory.

use algo::tree::BinaryTree;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, preorder: [Usize1; n], inorder: [Usize1; n] }
    let tree = BinaryTree::from_preorder_inorder(&preorder, &inorder).expect("a tree exists");
    println!("{}", tree.postorder().map(|node| node + 1).join(" "));
}
