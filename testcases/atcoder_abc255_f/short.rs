//! The short way, with the library's `BinaryTree`.

use algo::tree::BinaryTree;
use proconio::{fastout, input, marker::Usize1};

#[fastout]
fn main() {
    input! { n: usize, preorder: [Usize1; n], inorder: [Usize1; n] }
    let label = |child: Option<usize>| child.map_or(0, |node| node + 1);
    match BinaryTree::from_preorder_inorder(&preorder, &inorder) {
        Some(tree) if tree.root() == Some(0) => {
            for node in 0..n {
                println!("{} {}", label(tree.left(node)), label(tree.right(node)));
            }
        }
        _ => println!("-1"),
    }
}
