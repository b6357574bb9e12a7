//! One letter, and a pattern of half the length whose last letter differs.

fn main() {
    println!("{}\n{}b", "a".repeat(1_000_000), "a".repeat(499_999));
}
