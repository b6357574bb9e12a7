//! Tries every order of the vertices.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let joined = |a, b| edges.contains(&(a, b)) || edges.contains(&(b, a));
    let is_path = |order: &Vec<usize>| order.windows(2).all(|step| joined(step[0], step[1]));
    let orders = (1..=n).permutations(n).filter(|order| order[0] == 1);
    println!("{}", orders.filter(is_path).count());
}
