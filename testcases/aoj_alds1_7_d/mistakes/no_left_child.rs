//! Is a node a leaf whenever nothing comes before it in its part of the inorder?

use itertools::Itertools;
use proconio::input;

fn walk(preorder: &[u32], inorder: &[u32], postorder: &mut Vec<u32>) {
    let Some(&root) = preorder.first() else {
        return;
    };
    let left = inorder.iter().position(|&v| v == root).unwrap();
    if left > 0 {
        walk(&preorder[1..=left], &inorder[..left], postorder);
        walk(&preorder[left + 1..], &inorder[left + 1..], postorder);
    }
    postorder.push(root);
}

fn main() {
    input! { n: usize, preorder: [u32; n], inorder: [u32; n] }
    let mut postorder = Vec::new();
    walk(&preorder, &inorder, &mut postorder);
    println!("{}", postorder.iter().join(" "));
}
