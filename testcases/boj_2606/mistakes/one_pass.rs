//! Can a link that comes early in the input carry the virus only after a later one has?

use proconio::input;
use proconio::marker::Usize1;

fn main() {
    input! { n: usize, links: [(Usize1, Usize1)] }
    let mut infected = vec![false; n];
    infected[0] = true;
    for (a, b) in links {
        if infected[a] || infected[b] {
            (infected[a], infected[b]) = (true, true);
        }
    }
    println!("{}", infected[1..].iter().filter(|&&it| it).count());
}
