//! Reconstruction of a Tree. Given the preorder and inorder of a binary tree on the labels 1 to
//! n ≤ 40, print its postorder.
//!
//! Idea: a preorder starts with the root, and the root splits the inorder into the two subtrees,
//! whose sizes then split the preorder. At this size the plain recursion serves, and needs no tree;
//! `cses_1702` solves the same task in linear time.
//!
//! Cost: O(n²) on a chain, from scanning for each root.

use itertools::Itertools;
use proconio::input;

fn postorder(preorder: &[u32], inorder: &[u32]) -> Vec<u32> {
    let Some((&root, rest)) = preorder.split_first() else {
        return Vec::new();
    };
    let left_size = inorder.iter().take_while(|&&node| node != root).count();
    let left = postorder(&rest[..left_size], &inorder[..left_size]);
    let right = postorder(&rest[left_size..], &inorder[left_size + 1..]);
    [left, right, vec![root]].concat()
}

fn main() {
    input! { n: usize, preorder: [u32; n], inorder: [u32; n] }
    println!("{}", postorder(&preorder, &inorder).iter().join(" "));
}
