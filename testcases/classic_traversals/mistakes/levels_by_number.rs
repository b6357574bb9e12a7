//! Are the nodes of a tree always numbered level by level?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, children: [(usize, usize); n] }
    let (mut orders, mut stack) = (vec![Vec::new(); 4], vec![(1, 0)]);
    while let Some((v, visit)) = stack.pop() {
        if v != 0 {
            orders[visit].push(v);
            match visit {
                0 => stack.extend([(v, 1), (children[v - 1].0, 0)]),
                1 => stack.extend([(v, 2), (children[v - 1].1, 0)]),
                _ => {}
            }
        }
    }
    orders[3].extend(1..=n);
    for order in orders {
        println!("{}", order.iter().join(" "));
    }
}
