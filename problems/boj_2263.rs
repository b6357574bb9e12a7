//! Preorder from inorder and postorder. Given those two orders of a binary tree on the labels 1 to
//! n ≤ 100,000, print its preorder.
//!
//! Idea: a postorder ends with the root, and the root splits the inorder into the two subtrees.
//! A table of positions finds each split at once; scanning for it would take O(n²) on a chain.
//!
//! Cost: O(n) time and memory.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// The recursion can go 100,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 64 << 20;

/// Adds the preorder of the subtree that has this `postorder`, and begins at `start` in the inorder.
fn walk(postorder: &[usize], start: usize, places: &[usize], preorder: &mut Vec<usize>) {
    if let Some((&root, rest)) = postorder.split_last() {
        let (left, right) = rest.split_at(places[root] - start);
        preorder.push(root + 1);
        walk(left, start, places, preorder);
        walk(right, places[root] + 1, places, preorder);
    }
}

fn main() {
    input! { n: usize, inorder: [Usize1; n], postorder: [Usize1; n] }
    let mut places = vec![0; n];
    for (place, &node) in inorder.iter().enumerate() {
        places[node] = place;
    }
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let solve = move || {
        let mut preorder = Vec::new();
        walk(&postorder, 0, &places, &mut preorder);
        println!("{}", preorder.iter().join(" "));
    };
    thread.spawn(solve).unwrap().join().unwrap();
}

// The short way, which testcases/boj_2263/short.rs has in full:
//
//     BinaryTree::from_inorder_postorder(&inorder, &postorder)
