//! Solutions of known growth. The input is a kind, then the values.

use std::hint::black_box;

fn subsets(values: &[u64], sum: u64) -> u64 {
    match values {
        [] => u64::from(sum % 7 == 0),
        [first, rest @ ..] => subsets(rest, sum) + subsets(rest, sum + first),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let kind = words.next().unwrap();
    let mut a: Vec<u64> = words.flat_map(str::parse).collect();
    let (n, mut sum) = (a.len(), 0_u64);
    match kind {
        "scan" => {
            for x in a {
                sum = sum.max(x) ^ (x / 3);
            }
        }
        "sieve" => {
            for step in 1..n {
                for at in (0..n).step_by(step) {
                    sum ^= a[at];
                }
            }
        }
        "sort" => black_box(&mut a).sort(),
        "pairs" => {
            for i in 0..n {
                for j in 0..i {
                    sum += (a[i] ^ a[j]) % 7;
                }
            }
        }
        "few-pairs" => {
            for i in 0..n / 8000 {
                for x in &a {
                    sum += (a[i] ^ x) % 7;
                }
            }
        }
        "front" => {
            while !a.is_empty() {
                sum ^= a.remove(0);
            }
        }
        "few-searches" => {
            for i in 0..n / 4000 {
                sum += u64::from(a.contains(&!a[i]));
            }
        }
        "triples" => {
            for i in 0..n {
                for j in 0..i {
                    for k in 0..j {
                        sum += (a[i] ^ a[j] ^ a[k]) % 7;
                    }
                }
            }
        }
        "pair-searches" => {
            for i in 0..n {
                for j in 0..i {
                    sum += u64::from(a.contains(&(a[i] + a[j])));
                }
            }
        }
        _ => sum = subsets(&a, 0),
    }
    println!("{sum}");
}
