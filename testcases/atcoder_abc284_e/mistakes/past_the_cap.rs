//! What is the largest number that your program can print?

use proconio::input;
use proconio::marker::Usize1;

fn visit(v: usize, next: &[Vec<usize>], seen: &mut [bool], paths: &mut u64) {
    *paths += 1;
    seen[v] = true;
    for &w in &next[v] {
        if !seen[w] && *paths <= 1_000_000 {
            visit(w, next, seen, paths);
        }
    }
    seen[v] = false;
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let mut next = vec![Vec::new(); n];
    for (a, b) in edges {
        next[a].push(b);
        next[b].push(a);
    }
    let mut paths = 0;
    visit(0, &next, &mut vec![false; n], &mut paths);
    println!("{paths}");
}
