//! Recursive functions with no marks.

fn fibonacci(n: u32) -> u32 {
    if n < 2 { n } else { fibonacci(n - 1) + fibonacci(n - 2) }
}

fn chain(n: u32) -> u32 {
    if n == 1 { 1 } else { chain(n - 1) + 1 }
}

fn main() {
    proconio::input! { n: u32 }
    println!("{} {}", fibonacci(n.min(6)), chain(n));
}
