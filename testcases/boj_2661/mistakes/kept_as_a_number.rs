//! How many digits can the answer have, and how many fit where you keep it?

use proconio::input;

fn is_good(digits: &[u8]) -> bool {
    let n = digits.len();
    (1..=n / 2).all(|k| digits[n - k..] != digits[n - 2 * k..n - k])
}

fn extend(digits: &mut Vec<u8>, n: usize) -> bool {
    if digits.len() == n {
        return true;
    }
    for digit in 1..=3 {
        digits.push(digit);
        if is_good(digits) && extend(digits, n) {
            return true;
        }
        digits.pop();
    }
    false
}

fn main() {
    input! { n: usize }
    let mut digits = Vec::new();
    extend(&mut digits, n);
    println!(
        "{}",
        digits.iter().fold(0, |sum, &it| 10 * sum + u128::from(it))
    );
}
