//! What does it cost you to tell whether a vertex was visited, after 200,000 visits?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, start: usize, goal: usize, edges: [(usize, usize); m] }
    let mut next = vec![Vec::new(); n + 1];
    for (from, to) in edges {
        next[from].push(to);
    }
    let (mut stack, mut order) = (vec![start], Vec::new());
    while let Some(v) = stack.pop() {
        if order.contains(&v) {
            continue;
        }
        order.push(v);
        if v == goal {
            break;
        }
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
