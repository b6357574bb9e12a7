//! What is the largest label that can occur, and has your table a place for it?

use itertools::Itertools;
use proconio::input;

fn walk(preorder: &[u32], inorder: &[u32], postorder: &mut Vec<u32>) {
    let Some(&root) = preorder.first() else {
        return;
    };
    let mut place = [0; 40];
    for (at, &v) in inorder.iter().enumerate() {
        place[v as usize] = at;
    }
    let left = place[root as usize];
    walk(&preorder[1..=left], &inorder[..left], postorder);
    walk(&preorder[left + 1..], &inorder[left + 1..], postorder);
    postorder.push(root);
}

fn main() {
    input! { n: usize, preorder: [u32; n], inorder: [u32; n] }
    let mut postorder = Vec::new();
    walk(&preorder, &inorder, &mut postorder);
    println!("{}", postorder.iter().join(" "));
}
