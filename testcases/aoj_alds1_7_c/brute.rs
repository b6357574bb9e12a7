//! Joins the walks of the two subtrees recursively; the root is the node with the longest walk.

use proconio::input;

fn walk(lines: &[(i32, i32, i32)], node: i32, place: usize) -> String {
    let Some(&(_, left, right)) = lines.iter().find(|line| line.0 == node) else {
        return String::new();
    };
    let mut parts = vec![walk(lines, left, place), walk(lines, right, place)];
    parts.insert(place, format!(" {node}"));
    parts.concat()
}

fn main() {
    input! { lines: [(i32, i32, i32)] }
    for (place, name) in ["Preorder", "Inorder", "Postorder"].iter().enumerate() {
        let walks = lines.iter().map(|line| walk(&lines, line.0, place));
        println!("{name}\n{}", walks.max_by_key(String::len).unwrap());
    }
}
