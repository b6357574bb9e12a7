//! What does the rule print when the start is the goal?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, start: usize, goal: usize, edges: [(usize, usize); m] }
    let mut next = vec![Vec::new(); n + 1];
    for (from, to) in edges {
        next[from].push(to);
    }
    let (mut seen, mut stack, mut order) = (vec![false; n + 1], vec![start], Vec::new());
    while let Some(v) = stack.pop() {
        if seen[v] {
            continue;
        }
        seen[v] = true;
        order.push(v);
        if next[v].contains(&goal) {
            order.push(goal);
            break;
        }
        stack.extend(&next[v]);
    }
    let ending = if order.contains(&goal) {
        "found"
    } else {
        "not found"
    };
    println!("{}\n{ending}", order.iter().join("\n"));
}
