//! A number with 10,752 divisors.

fn main() {
    println!("9316358251200");
}
