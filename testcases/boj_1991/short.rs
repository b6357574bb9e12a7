//! The short way, with the library's `BinaryTree`.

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
