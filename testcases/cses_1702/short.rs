//! The short way, with the library's `BinaryTree`.

use algo::tree::BinaryTree;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, preorder: [Usize1; n], inorder: [Usize1; n] }
    let tree = BinaryTree::from_preorder_inorder(&preorder, &inorder).expect("a tree exists");
    println!("{}", tree.postorder().map(|node| node + 1).join(" "));
}
