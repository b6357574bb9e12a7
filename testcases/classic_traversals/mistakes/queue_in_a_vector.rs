//! A level may have 500,000 nodes. What does it cost you to take the first of them from the queue?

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
    let mut queue = vec![1];
    while !queue.is_empty() {
        let v = queue.remove(0);
        if v != 0 {
            orders[3].push(v);
            queue.extend([children[v - 1].0, children[v - 1].1]);
        }
    }
    for order in orders {
        println!("{}", order.iter().join(" "));
    }
}
