//! How many paths are there when every two of 8 vertices are joined, and can your program count
//! that far?

use proconio::input;
use proconio::marker::Usize1;

fn count(v: usize, next: &[Vec<usize>], seen: &mut [bool]) -> u8 {
    seen[v] = true;
    let mut paths = u8::from(seen.iter().all(|&it| it));
    for &w in &next[v] {
        if !seen[w] {
            paths += count(w, next, seen);
        }
    }
    seen[v] = false;
    paths
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let mut next = vec![Vec::new(); n];
    for (a, b) in edges {
        next[a].push(b);
        next[b].push(a);
    }
    println!("{}", count(0, &next, &mut vec![false; n]));
}
