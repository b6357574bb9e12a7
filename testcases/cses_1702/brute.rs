//! Scans the inorder for the preorder's first node, and recurses on both sides of it.

use itertools::Itertools;
use proconio::input;

fn postorder(preorder: &[u32], inorder: &[u32]) -> Vec<u32> {
    let Some((&root, rest)) = preorder.split_first() else {
        return Vec::new();
    };
    let at = inorder.iter().position(|&node| node == root).unwrap();
    let left = postorder(&rest[..at], &inorder[..at]);
    let right = postorder(&rest[at..], &inorder[at + 1..]);
    [left, right, vec![root]].concat()
}

fn main() {
    input! { n: usize, preorder: [u32; n], inorder: [u32; n] }
    println!("{}", postorder(&preorder, &inorder).iter().join(" "));
}
