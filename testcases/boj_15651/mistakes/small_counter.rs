//! How many lines can there be, and can your program count that far?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: u16, m: u32 }
    let digits = |line: u16| {
        (0..m)
            .rev()
            .map(|place| line / n.pow(place) % n + 1)
            .join(" ")
    };
    println!("{}", (0..n.pow(m)).map(digits).join("\n"));
}
