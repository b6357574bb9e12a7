//! Removes nodes from a binary tree, so that the rest keep their preorder and their inorder.

use std::ops::Range;

/// The left and right child of each node.
type Children = [Option<usize>; 2];

/// The children once the nodes `gone` are out. The others keep their numbers.
pub fn without(children: &[Children], gone: &Range<usize>) -> Vec<Children> {
    let mut is_root = vec![true; children.len()];
    for &child in children.iter().flatten().flatten() {
        is_root[child] = false;
    }
    let mut next = is_root.iter().position(|&is_root| is_root);
    let mut new = vec![[None; 2]; children.len()];
    // Both stacks hold a node and its place in the preorder.
    let mut waiting = Vec::new();
    let mut right_edge: Vec<(usize, usize)> = Vec::new();
    let mut entered = 0;
    loop {
        while let Some(node) = next {
            waiting.push((node, entered));
            entered += 1;
            next = children[node][0];
        }
        let Some((node, place)) = waiting.pop() else {
            return new;
        };
        next = children[node][1];
        if gone.contains(&node) {
            continue;
        }
        // Nodes arrive in inorder, and go above those that come later in the preorder.
        while let Some((below, _)) = right_edge.pop_if(|top| top.1 > place) {
            new[node][0] = Some(below);
        }
        if let Some(&(parent, _)) = right_edge.last() {
            new[parent][1] = Some(node);
        }
        right_edge.push((node, place));
    }
}
