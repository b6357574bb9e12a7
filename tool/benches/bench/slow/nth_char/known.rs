//! Every query asks for the last letter.

fn main() {
    print!("500000 500000\n{}\n{}", "a".repeat(500_000), "2 500000\n".repeat(500_000));
}
