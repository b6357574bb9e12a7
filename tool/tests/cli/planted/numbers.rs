//! Bugs that a number or two bring out.

use super::Planted;
use super::Smallest::Exactly;

pub const BUGS: &[Planted] = &[
    // Wrong whenever b divides a, which the lowest values do.
    Planted {
        id: "rounding_up",
        limits: r#"
            a = "1..=1000"
            b = "1..=1000""#,
        reads: "input! { a: u32, b: u32 }",
        solution: r#"println!("{}", a / b + 1);"#,
        brute: r#"println!("{}", (0..).find(|k| k * b >= a).unwrap());"#,
        verdict: "WA",
        smallest: Exactly("1 1"),
    },
    // Wrong only for the squares of primes, of which 4 is the first.
    Planted {
        id: "square_of_a_prime",
        limits: r#"n = "2..=10^5""#,
        reads: "input! { n: u64 }",
        solution: r#"println!("{}", (2..).take_while(|d| d * d < n).all(|d| n % d != 0));"#,
        brute: r#"println!("{}", (2..n).all(|d| n % d != 0));"#,
        verdict: "WA",
        smallest: Exactly("4"),
    },
    // 46340 · 46341 is below 2³¹, and 46341 · 46342 is above it.
    Planted {
        id: "product_overflows",
        limits: r#"n = "1..=10^5""#,
        reads: "input! { n: i32 }",
        solution: r#"println!("{}", n * (n + 1) / 2);"#,
        brute: r#"println!("{}", (1..=n as i64).sum::<i64>());"#,
        verdict: "WA",
        smallest: Exactly("46341"),
    },
];
