use std::collections::HashMap;

use algo::tree::BinaryTree;
use itertools::Itertools;

use crate::{rng::Rng, DEEP};

type Children = Vec<(Option<usize>, Option<usize>)>;

/// The search tree made by inserting `keys`. Every shape arises from some permutation.
fn insert_all(keys: &[usize]) -> Children {
    let mut children: Children = vec![(None, None); keys.len()];
    for &key in keys.iter().skip(1) {
        let mut node = keys[0];
        while node != key {
            let (left, right) = &mut children[node];
            node = *if key < node { left } else { right }.get_or_insert(key);
        }
    }
    children
}

/// Each node with its depth, placed before (0), between (1) or after (2) its subtrees.
fn recurse(children: &Children, node: Option<usize>, place: usize) -> Vec<(usize, usize)> {
    let Some(node) = node else { return Vec::new() };
    let below = |child| {
        let nodes = recurse(children, child, place).into_iter();
        nodes.map(|(node, depth)| (node, depth + 1)).collect_vec()
    };
    let mut parts = vec![below(children[node].0), below(children[node].1)];
    parts.insert(place, vec![(node, 0)]);
    parts.concat()
}

#[test]
fn random_trees_traverse_as_recursion_does_and_rebuild() {
    let mut rng = Rng(1);
    for _ in 0..500 {
        let n = rng.below(25);
        let mut shuffled = || {
            (0..n)
                .sorted_by_cached_key(|_| rng.below(1 << 30))
                .collect_vec()
        };
        let (keys, label) = (shuffled(), shuffled());
        let relabel = |node: Option<usize>| node.map(|node| label[node]);
        let mut children = vec![(None, None); n];
        for (node, (left, right)) in insert_all(&keys).into_iter().enumerate() {
            children[label[node]] = (relabel(left), relabel(right));
        }
        let root = relabel(keys.first().copied());
        let [pre, ino, post] = [0, 1, 2].map(|place| recurse(&children, root, place));
        let level = pre
            .iter()
            .copied()
            .sorted_by_key(|&(_, depth)| depth)
            .collect();
        let [pre, ino, post, level] =
            [pre, ino, post, level].map(|order| order.iter().map(|x| x.0).collect_vec());

        let tree = BinaryTree::new(children);
        assert_eq!((tree.root(), tree.node_count()), (root, n));
        assert_eq!(tree.preorder().collect_vec(), pre);
        assert_eq!(tree.inorder().collect_vec(), ino);
        assert_eq!(tree.postorder().collect_vec(), post);
        assert_eq!(tree.level_order().collect_vec(), level);
        assert_eq!(
            BinaryTree::from_preorder_inorder(&pre, &ino).as_ref(),
            Some(&tree)
        );
        assert_eq!(BinaryTree::from_inorder_postorder(&ino, &post), Some(tree));
    }
}

#[test]
fn rebuilding_succeeds_exactly_when_a_tree_has_the_orders() {
    for n in 1..=5 {
        let trees = (0..n)
            .permutations(n)
            .map(|keys| BinaryTree::new(insert_all(&keys)));
        let by_pre: HashMap<_, _> = trees
            .clone()
            .map(|t| (t.preorder().collect_vec(), t))
            .collect();
        let by_post: HashMap<_, _> = trees.map(|t| (t.postorder().collect_vec(), t)).collect();
        let inorder = (0..n).collect_vec();
        // These lists include repeated nodes and a node out of range.
        for list in (0..n).map(|_| 0..=n).multi_cartesian_product() {
            let from_pre = BinaryTree::from_preorder_inorder(&list, &inorder);
            let from_post = BinaryTree::from_inorder_postorder(&inorder, &list);
            assert_eq!(from_pre.as_ref(), by_pre.get(&list), "{list:?}");
            assert_eq!(from_post.as_ref(), by_post.get(&list), "{list:?}");
        }
    }
}

#[test]
fn a_malformed_inorder_gives_no_tree() {
    for inorder in [&[0, 0][..], &[1, 1], &[0, 2], &[0], &[0, 1, 2]] {
        assert_eq!(BinaryTree::from_preorder_inorder(&[0, 1], inorder), None);
        assert_eq!(BinaryTree::from_inorder_postorder(inorder, &[0, 0]), None);
    }
}

#[test]
fn a_chain_a_million_deep_is_rebuilt_and_traversed() {
    let down = (0..DEEP).collect_vec();
    let up = (0..DEEP).rev().collect_vec();
    let leftward = BinaryTree::from_preorder_inorder(&down, &up).unwrap();
    let rightward = BinaryTree::from_inorder_postorder(&down, &up).unwrap();
    for (tree, inorder) in [(leftward, up), (rightward, down)] {
        assert!(tree.preorder().eq(0..DEEP));
        assert!(tree.inorder().eq(inorder));
        assert!(tree.postorder().eq((0..DEEP).rev()));
        assert!(tree.level_order().eq(0..DEEP));
    }
}

#[test]
#[should_panic(expected = "do not form one tree")]
fn a_cycle_beside_the_root_is_refused() {
    BinaryTree::new([(None, None), (Some(2), None), (Some(1), None)]);
}

#[test]
#[should_panic(expected = "node 1 is a child twice")]
fn a_shared_child_is_refused() {
    BinaryTree::new([(Some(1), Some(1)), (None, None)]);
}
