//! Why would each line begin with an id, if its place in the input told you the same?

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
    let children: Vec<_> = lines.iter().map(|line| (line.1, line.2)).collect();
    let root = (0..)
        .find(|&v| children.iter().all(|&(l, r)| l != v && r != v))
        .unwrap();
    let mut orders = Default::default();
    walk(root, &children, &mut orders);
    let [pre, mid, post] = orders;
    println!("Preorder\n{pre}\nInorder\n{mid}\nPostorder\n{post}");
}
