//! Preorder from inorder and postorder. Given those two orders of a binary tree on the labels 1 to
//! n ≤ 100,000, print its preorder.
//!
//! Idea: a postorder ends with the root, and the root splits the inorder into the two subtrees.
//! A table of positions finds each split at once; scanning for it would take O(n²) on a chain.
//!
//! Cost: O(n) time and memory.

use algo::tree::BinaryTree;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, inorder: [Usize1; n], postorder: [Usize1; n] }
    let tree = BinaryTree::from_inorder_postorder(&inorder, &postorder).expect("a tree exists");
    println!("{}", tree.preorder().map(|node| node + 1).join(" "));
}
