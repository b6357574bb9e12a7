//! Which of the values chosen so far decides how small the next may be?

use itertools::Itertools;
use proconio::input;

fn extend(chosen: &mut Vec<usize>, n: usize, m: usize, out: &mut String) {
    if chosen.len() == m {
        *out += &(chosen.iter().join(" ") + "\n");
        return;
    }
    for value in *chosen.first().unwrap_or(&1)..=n {
        chosen.push(value);
        extend(chosen, n, m, out);
        chosen.pop();
    }
}

fn main() {
    input! { n: usize, m: usize }
    let mut out = String::new();
    extend(&mut Vec::new(), n, m, &mut out);
    print!("{out}");
}
