//! The short way, with the library's `BinaryTree`: a search tree's inorder is its keys sorted.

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
