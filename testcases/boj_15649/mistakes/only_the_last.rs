//! With which of the values chosen so far may the next one clash?

use itertools::Itertools;
use proconio::input;

fn extend(chosen: &mut Vec<usize>, n: usize, m: usize, out: &mut String) {
    if chosen.len() == m {
        *out += &(chosen.iter().join(" ") + "\n");
        return;
    }
    for value in 1..=n {
        if chosen.last() != Some(&value) {
            chosen.push(value);
            extend(chosen, n, m, out);
            chosen.pop();
        }
    }
}

fn main() {
    input! { n: usize, m: usize }
    let mut out = String::new();
    extend(&mut Vec::new(), n, m, &mut out);
    print!("{out}");
}
