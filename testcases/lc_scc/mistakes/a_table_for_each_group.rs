//! There can be 500,000 components. How much work do you do for each, however small it is?

use itertools::Itertools;
use proconio::input;

fn visit(v: usize, next: &[Vec<usize>], seen: &mut [bool], done: &mut Vec<usize>) {
    if !seen[v] {
        seen[v] = true;
        for &w in &next[v] {
            visit(w, next, seen, done);
        }
        done.push(v);
    }
}

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let (mut next, mut back) = (vec![Vec::new(); n], vec![Vec::new(); n]);
    for (from, to) in edges {
        next[from].push(to);
        back[to].push(from);
    }
    let (mut seen, mut order) = (vec![false; n], Vec::new());
    (0..n).for_each(|v| visit(v, &next, &mut seen, &mut order));
    seen.fill(false);
    let mut lines = Vec::new();
    for &v in order.iter().rev() {
        let mut group = Vec::new();
        visit(v, &back, &mut seen.clone(), &mut group);
        group.iter().for_each(|&w| seen[w] = true);
        if !group.is_empty() {
            lines.push(format!("{} {}", group.len(), group.iter().join(" ")));
        }
    }
    println!("{}\n{}", lines.len(), lines.iter().join("\n"));
}
