//! Scans every pair for each place in the line, to find a student who can stand there.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize, mut pairs: [(usize, usize); m] }
    let (mut rest, mut line) = ((1..=n).collect_vec(), Vec::new());
    while let Some(at) = rest
        .iter()
        .position(|&s| pairs.iter().all(|pair| pair.1 != s))
    {
        let student = rest.remove(at);
        pairs.retain(|pair| pair.0 != student);
        line.push(student);
    }
    println!("{}", line.iter().join(" "));
}
