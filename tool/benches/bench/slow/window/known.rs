//! A window of half the array.

fn main() {
    println!("300000 150000\n{}", ["1"; 300_000].join(" "));
}
