//! One grid of 1,000 by 1,000.

fn main() {
    print!("1\n1000 1000\n{}", ("1".repeat(1000) + "\n").repeat(1000));
}
