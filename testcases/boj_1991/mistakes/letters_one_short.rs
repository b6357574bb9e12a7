//! Which is the last letter that can be a node, and does your program take it for one?

use itertools::Itertools;
use proconio::input;

fn walk(node: char, lines: &[(char, char, char)], orders: &mut [String; 3]) {
    if ('A'..'Z').contains(&node) {
        let &(_, left, right) = lines.iter().find(|line| line.0 == node).unwrap();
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
