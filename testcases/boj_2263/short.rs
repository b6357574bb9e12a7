//! The short way, with the library's `BinaryTree`.

use algo::tree::BinaryTree;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, inorder: [Usize1; n], postorder: [Usize1; n] }
    let tree = BinaryTree::from_inorder_postorder(&inorder, &postorder).expect("a tree exists");
    println!("{}", tree.preorder().map(|node| node + 1).join(" "));
}
