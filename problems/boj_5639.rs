//! Binary search tree. Its distinct keys, at most 10,000, are given in preorder until the input
//! ends. Print them in postorder.
//!
//! Idea: the inorder of a search tree is its keys sorted, and two orders fix the tree. Naming each
//! node by the rank of its key makes the inorder 0, 1, 2, …
//!
//! Cost: O(n log n), where inserting the keys one by one takes O(n²) on a chain.

use algo::tree::BinaryTree;
use itertools::Itertools;
use proconio::{fastout, input, is_stdin_empty};

#[fastout]
fn main() {
    let mut keys = Vec::new();
    while !is_stdin_empty() {
        input! { key: u32 }
        keys.push(key);
    }
    let sorted = keys.iter().copied().sorted().collect_vec();
    let rank = |key: &u32| sorted.partition_point(|other| other < key);
    let preorder = keys.iter().map(rank).collect_vec();
    let inorder = (0..keys.len()).collect_vec();
    let tree = BinaryTree::from_preorder_inorder(&preorder, &inorder).expect("a tree exists");
    for node in tree.postorder() {
        println!("{}", sorted[node]);
    }
}
