//! The short way, with the library's `BinaryTree`.

use algo::tree::BinaryTree;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, lines: [(usize, i32, i32); n] }
    let mut children = vec![(None, None); n];
    for (node, left, right) in lines {
        children[node] = (usize::try_from(left).ok(), usize::try_from(right).ok());
    }
    let tree = BinaryTree::new(children);
    println!("Preorder\n {}", tree.preorder().join(" "));
    println!("Inorder\n {}", tree.inorder().join(" "));
    println!("Postorder\n {}", tree.postorder().join(" "));
}
