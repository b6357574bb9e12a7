//! What do you print when M equals N?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: u32, m: u32 }
    for set in (1..(1_u32 << n) - 1)
        .rev()
        .filter(|set| set.count_ones() == m)
    {
        let mut values = (1..=n).filter(|value| set >> (n - value) & 1 == 1);
        println!("{}", values.join(" "));
    }
}
