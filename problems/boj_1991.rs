//! Tree traversal. A binary tree has n ≤ 26 nodes named by capital letters, with `A` as its root
//! and `.` for no child. Print its preorder, inorder and postorder.
//!
//! Idea: one recursion passes each node three times: before, between and after its subtrees. Each
//! order writes the node down at one of them.
//!
//! Cost: O(n).

use proconio::input;
use std::collections::HashMap;

/// Adds a subtree to the preorder, the inorder and the postorder.
fn walk(children: &HashMap<char, (char, char)>, node: char, orders: &mut [String; 3]) {
    if node == '.' {
        return;
    }
    let (left, right) = children[&node];
    orders[0].push(node);
    walk(children, left, orders);
    orders[1].push(node);
    walk(children, right, orders);
    orders[2].push(node);
}

fn main() {
    input! { n: usize, lines: [(char, char, char); n] }
    let children = lines.iter().map(|&(node, l, r)| (node, (l, r))).collect();
    let mut orders = Default::default();
    walk(&children, 'A', &mut orders);
    println!("{}", orders.join("\n"));
}

// The short way, which testcases/boj_1991/short.rs has in full:
//
//     [tree.preorder(), tree.inorder(), tree.postorder()]
