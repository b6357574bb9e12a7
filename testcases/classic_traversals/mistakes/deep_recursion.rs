//! How deep can the tree be, and how many calls fit on the stack?

use std::collections::VecDeque;

use itertools::Itertools;
use proconio::input;

fn walk(v: usize, children: &[(usize, usize)], orders: &mut [Vec<usize>]) {
    if v != 0 {
        orders[0].push(v);
        walk(children[v - 1].0, children, orders);
        orders[1].push(v);
        walk(children[v - 1].1, children, orders);
        orders[2].push(v);
    }
}
fn main() {
    input! { n: usize, children: [(usize, usize); n] }
    let mut orders = vec![Vec::new(); 4];
    walk(1, &children, &mut orders);
    let mut queue = VecDeque::from([1]);
    while let Some(v) = queue.pop_front() {
        if v != 0 {
            orders[3].push(v);
            queue.extend([children[v - 1].0, children[v - 1].1]);
        }
    }
    for order in orders {
        println!("{}", order.iter().join(" "));
    }
}
