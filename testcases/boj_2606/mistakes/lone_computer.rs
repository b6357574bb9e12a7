//! What do you print when computer 1 has no link at all?

use proconio::input;
use proconio::marker::Usize1;

fn main() {
    input! { n: usize, links: [(Usize1, Usize1)] }
    let mut infected = vec![false; n];
    for _ in 0..n {
        for &(a, b) in &links {
            if a == 0 || b == 0 || infected[a] || infected[b] {
                (infected[a], infected[b]) = (true, true);
            }
        }
    }
    println!("{}", infected.iter().filter(|&&it| it).count() as i32 - 1);
}
