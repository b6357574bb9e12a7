//! Is every label a single character?

use itertools::Itertools;

fn postorder(preorder: &str, inorder: &str) -> String {
    let Some(root) = preorder.get(..1) else {
        return String::new();
    };
    let (left, right) = inorder.split_once(root).unwrap();
    let (before, after) = preorder[1..].split_at(left.len());
    postorder(before, left) + &postorder(after, right) + root
}

fn main() {
    let lines = std::io::stdin().lines().skip(1);
    let orders = lines.map(|line| line.unwrap().replace(' ', ""));
    let (preorder, inorder) = orders.collect_tuple().unwrap();
    println!("{}", postorder(&preorder, &inorder).chars().join(" "));
}
