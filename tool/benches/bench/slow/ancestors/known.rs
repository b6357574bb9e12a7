//! A chain, and queries on its two ends.

fn main() {
    let n = 200_000;
    let edges: String = (1..n).map(|u| format!("{u} {}\n", u + 1)).collect();
    print!("{n}\n{edges}{n}\n{}", format!("1 {n}\n").repeat(n));
}
