//! Pairs that are far apart.

fn main() {
    print!("100\n{}", "1 1000000000\n".repeat(100));
}
