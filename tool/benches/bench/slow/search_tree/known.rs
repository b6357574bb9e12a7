//! The keys in order.

fn main() {
    let keys: Vec<_> = (1..=200_000).map(|key| key.to_string()).collect();
    println!("200000\n{}", keys.join(" "));
}
