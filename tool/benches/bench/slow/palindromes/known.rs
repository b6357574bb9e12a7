//! Two letters in turn.

fn main() {
    println!("{}", "ab".repeat(500_000));
}
