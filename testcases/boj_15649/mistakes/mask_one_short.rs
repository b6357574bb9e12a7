//! Which values can occur, and is there room to mark each of them as used?

use itertools::Itertools;
use proconio::input;

fn extend(chosen: &mut Vec<usize>, n: usize, m: usize, out: &mut String) {
    if chosen.len() == m {
        *out += &(chosen.iter().join(" ") + "\n");
        return;
    }
    let mut used = [false; 8];
    chosen.iter().for_each(|&value| used[value] = true);
    for value in (1..=n).filter(|&value| !used[value]) {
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
