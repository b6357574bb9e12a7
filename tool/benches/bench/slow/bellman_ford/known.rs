//! A chain, listed from its far end.

fn main() {
    let edges: String = (1..100_000).rev().map(|u| format!("{u} {} 1\n", u + 1)).collect();
    print!("100000 99999\n{edges}");
}
