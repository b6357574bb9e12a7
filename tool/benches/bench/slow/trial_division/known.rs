//! The largest prime.

fn main() {
    println!("999999999989");
}
