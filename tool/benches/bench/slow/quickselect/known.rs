//! All values are equal.

fn main() {
    println!("300000\n{}", ["1"; 300_000].join(" "));
}
