//! A path may have 200,000 vertices. What does each step along it cost you?

use proconio::input;
use proconio::marker::Usize1;

fn visit(v: usize, next: &[Vec<usize>], path: &mut Vec<usize>, paths: &mut u64) {
    *paths += 1;
    path.push(v);
    for &w in &next[v] {
        if !path.contains(&w) && *paths < 1_000_000 {
            visit(w, next, path, paths);
        }
    }
    path.pop();
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let mut next = vec![Vec::new(); n];
    for (a, b) in edges {
        next[a].push(b);
        next[b].push(a);
    }
    let mut paths = 0;
    visit(0, &next, &mut Vec::new(), &mut paths);
    println!("{paths}");
}
