//! Tree Walk. Each of n ≤ 25 lines gives a node, counted from 0, and its two children, or −1 for
//! none. Print the preorder, inorder and postorder under their names, with a space before each id.
//!
//! Idea: the root is the one node that is nobody's child. From there, visit each node before,
//! between or after its subtrees.
//!
//! Cost: O(n) for the walk, after O(n²) to find the root.

use proconio::input;

/// Adds a subtree to the preorder, the inorder and the postorder.
fn walk(children: &[(i32, i32)], node: i32, orders: &mut [String; 3]) {
    if node == -1 {
        return;
    }
    let (left, right) = children[node as usize];
    orders[0] += &format!(" {node}");
    walk(children, left, orders);
    orders[1] += &format!(" {node}");
    walk(children, right, orders);
    orders[2] += &format!(" {node}");
}

fn main() {
    input! { n: usize, lines: [(usize, i32, i32); n] }
    let mut children = vec![(-1, -1); n];
    for (node, left, right) in lines {
        children[node] = (left, right);
    }
    let is_root = |&node: &i32| children.iter().all(|&(l, r)| l != node && r != node);
    let root = (0..n as i32).find(is_root).expect("a tree has a root");
    let mut orders = Default::default();
    walk(&children, root, &mut orders);
    let [preorder, inorder, postorder] = orders;
    println!("Preorder\n{preorder}\nInorder\n{inorder}\nPostorder\n{postorder}");
}

// The short way, which testcases/aoj_alds1_7_c/short.rs has in full:
//
//     tree.preorder().join(" ")
