//! In a chain that leans one way or the other, how far do you look for each root in the inorder?

use itertools::Itertools;
use proconio::input;

fn walk(preorder: &[usize], inorder: &[usize], postorder: &mut Vec<usize>) {
    let Some((&root, rest)) = preorder.split_first() else {
        return;
    };
    let left = inorder.iter().rposition(|&node| node == root).unwrap();
    walk(&rest[..left], &inorder[..left], postorder);
    walk(&rest[left..], &inorder[left + 1..], postorder);
    postorder.push(root);
}

fn main() {
    input! { n: usize, preorder: [usize; n], inorder: [usize; n] }
    let mut postorder = Vec::new();
    walk(&preorder, &inorder, &mut postorder);
    println!("{}", postorder.iter().join(" "));
}
