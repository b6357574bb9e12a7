//! Is every set that you count one that the statement allows?

use proconio::input;

fn count(values: &[i32], needed: i32) -> i32 {
    let Some((&value, rest)) = values.split_first() else {
        return i32::from(needed == 0);
    };
    count(rest, needed - value) + count(rest, needed)
}

fn main() {
    input! { n: usize, s: i32, values: [i32; n] }
    println!("{}", count(&values, s));
}
