//! Four traversals. Line i gives the left and right child of node i, or 0 for none; node 1 is the
//! root and n ≤ 1,000,000. Print the preorder, inorder, postorder and level order.
//!
//! Idea: the first three differ only in when a node is visited: before, between or after its two
//! subtrees, as the recursion in `boj_1991` shows. Level order keeps its waiting nodes in a queue
//! where they use a stack. The library holds that stack on the heap, because a chain a million
//! deep would overflow a recursion.
//!
//! Cost: O(n) time and memory.

use algo::io::{Input, Output};
use algo::tree::BinaryTree;
use proconio::input;

fn main() {
    input! { from Input::stdin(), n: usize, children: [(usize, usize); n] }
    let node = |label: usize| label.checked_sub(1);
    let tree = BinaryTree::new(children.iter().map(|&(l, r)| (node(l), node(r))));
    let mut output = Output::stdout();
    for order in [
        tree.preorder(),
        tree.inorder(),
        tree.postorder(),
        tree.level_order(),
    ] {
        output.line(order.map(|node| node + 1));
    }
}
