//! With N = M = 8, how many sequences do you make, and how many of them are printed?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    let mut all: Vec<_> = (0..m).map(|_| 1..=n).multi_cartesian_product().collect();
    all.retain(|values| values.windows(2).all(|pair| pair[0] <= pair[1]));
    for values in all {
        println!("{}", values.iter().join(" "));
    }
}
