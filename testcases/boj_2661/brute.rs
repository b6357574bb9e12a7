//! Lists all the good strings of each length in turn, checking every block of each.

use itertools::iproduct;
use proconio::input;

fn is_good(text: &str) -> bool {
    let repeats = |start: usize, end: usize| text[end..].starts_with(&text[start..end]);
    !(0..text.len()).any(|end| (0..end).any(|start| repeats(start, end)))
}

fn main() {
    input! { n: usize }
    let mut good = vec![String::new()];
    for _ in 0..n {
        let longer = iproduct!(good, 1..=3).map(|(text, digit)| format!("{text}{digit}"));
        good = longer.filter(|text| is_good(text)).collect();
    }
    println!("{}", good.iter().min().unwrap());
}
