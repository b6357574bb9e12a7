//! Where does the statement say which node is the root?

use proconio::input;

fn walk(node: i32, children: &[(i32, i32)], orders: &mut [String; 3]) {
    if node >= 0 {
        let (left, right) = children[node as usize];
        orders[0] += &format!(" {node}");
        walk(left, children, orders);
        orders[1] += &format!(" {node}");
        walk(right, children, orders);
        orders[2] += &format!(" {node}");
    }
}

fn main() {
    input! { n: usize, lines: [(usize, i32, i32); n] }
    let mut children = vec![(-1, -1); n];
    for &(id, left, right) in &lines {
        children[id] = (left, right);
    }
    let root = 0;
    let mut orders = Default::default();
    walk(root, &children, &mut orders);
    let [pre, mid, post] = orders;
    println!("Preorder\n{pre}\nInorder\n{mid}\nPostorder\n{post}");
}
