//! All the pushes, and then all the pops.

fn main() {
    print!("500000\n{}{}", "1 7\n".repeat(250_000), "2\n".repeat(250_000));
}
