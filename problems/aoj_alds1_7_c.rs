//! Tree Walk. Each of n ≤ 25 lines gives a node, counted from 0, and its two children, or −1 for
//! none. Print the preorder, inorder and postorder under their names, with a space before each id.
//!
//! Idea: the root is the one node that is nobody's child. From there, visit each node before,
//! between or after its subtrees.
//!
//! Cost: O(n).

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
