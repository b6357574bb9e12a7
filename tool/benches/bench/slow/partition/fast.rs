//! The same by the sums that can be reached.

use proconio::input;

fn main() {
    input! { n: usize, a: [usize; n] }
    let sum: usize = a.iter().sum();
    let mut reached = vec![false; sum + 1];
    reached[0] = true;
    for x in a {
        for total in (x..=sum).rev() {
            reached[total] |= reached[total - x];
        }
    }
    println!("{}", sum % 2 == 0 && reached[sum / 2]);
}
