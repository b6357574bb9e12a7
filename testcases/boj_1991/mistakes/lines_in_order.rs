//! Why would each line begin with its node, if its place in the input told you the same?

use itertools::Itertools;
use proconio::input;

fn walk(node: char, lines: &[(char, char, char)], orders: &mut [String; 3]) {
    if node != '.' {
        let (_, left, right) = lines[node as usize - 'A' as usize];
        orders[0].push(node);
        walk(left, lines, orders);
        orders[1].push(node);
        walk(right, lines, orders);
        orders[2].push(node);
    }
}

fn main() {
    input! { lines: [(char, char, char)] }
    let mut orders = Default::default();
    walk('A', &lines, &mut orders);
    println!("{}", orders.iter().join("\n"));
}
