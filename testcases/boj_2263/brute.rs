//! Scans the inorder for the postorder's last node, and recurses on both sides of it.

use itertools::Itertools;
use proconio::input;

fn preorder(inorder: &[u32], postorder: &[u32]) -> Vec<u32> {
    let Some((&root, rest)) = postorder.split_last() else {
        return Vec::new();
    };
    let at = inorder.iter().position(|&node| node == root).unwrap();
    let left = preorder(&inorder[..at], &rest[..at]);
    let right = preorder(&inorder[at + 1..], &rest[at..]);
    [vec![root], left, right].concat()
}

fn main() {
    input! { n: usize, inorder: [u32; n], postorder: [u32; n] }
    println!("{}", preorder(&inorder, &postorder).iter().join(" "));
}
