//! One nest.

fn main() {
    println!("{}{}", "(".repeat(250_000), ")".repeat(250_000));
}
