//! With sixty light items, how many calls do you make, and how many different arguments do they
//! have?

use proconio::input;

fn best(items: &[(usize, u64)], room: usize) -> u64 {
    match items {
        [] => 0,
        [(weight, _), rest @ ..] if *weight > room => best(rest, room),
        [(weight, value), rest @ ..] => best(rest, room).max(value + best(rest, room - weight)),
    }
}

fn main() {
    input! { n: usize, capacity: usize, items: [(usize, u64); n] }
    println!("{}", best(&items, capacity));
}
