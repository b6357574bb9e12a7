//! Tree traversal. A binary tree has n ≤ 26 nodes named by capital letters, with `A` as its root
//! and `.` for no child. Print its preorder, inorder and postorder.
//!
//! Idea: number the letters from 0, and visit each node before, between or after its subtrees.
//!
//! Cost: O(n).

use algo::tree::BinaryTree;
use proconio::input;

fn main() {
    input! { n: usize, mut lines: [(char, char, char); n] }
    // The lines may come in any order; sorted, line i describes node i.
    lines.sort_unstable();
    let node = |letter: char| (letter != '.').then(|| letter as usize - 'A' as usize);
    let tree = BinaryTree::new(lines.iter().map(|&(_, l, r)| (node(l), node(r))));
    for order in [tree.preorder(), tree.inorder(), tree.postorder()] {
        println!("{}", order.map(|node| lines[node].0).collect::<String>());
    }
}
