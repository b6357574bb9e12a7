//! Binary search tree. Its distinct keys, at most 10,000, are given in preorder until the input
//! ends. Print them in postorder.
//!
//! Idea: the first key is the root. The smaller keys that follow it are its left subtree, and the
//! larger ones its right, so a binary search finds the split.
//!
//! Cost: O(n log n), where inserting the keys one by one takes O(n²) on a chain.

use itertools::Itertools;
use proconio::{input, is_stdin_empty};

fn walk(preorder: &[u32], postorder: &mut Vec<u32>) {
    if let Some((&root, rest)) = preorder.split_first() {
        let (left, right) = rest.split_at(rest.partition_point(|&key| key < root));
        walk(left, postorder);
        walk(right, postorder);
        postorder.push(root);
    }
}

fn main() {
    let mut keys = Vec::new();
    while !is_stdin_empty() {
        input! { key: u32 }
        keys.push(key);
    }
    let mut postorder = Vec::new();
    walk(&keys, &mut postorder);
    println!("{}", postorder.iter().join("\n"));
}

// The short way, which testcases/boj_5639/short.rs has in full:
//
//     BinaryTree::from_preorder_inorder(&preorder, &inorder)
