//! Once a set adds up to S, can a larger set that holds it do so too?

use proconio::input;

fn count(values: &[i32], needed: i32) -> i32 {
    let Some((&value, rest)) = values.split_first() else {
        return 0;
    };
    let with = if value == needed {
        1
    } else {
        count(rest, needed - value)
    };
    with + count(rest, needed)
}

fn main() {
    input! { n: usize, s: i32, values: [i32; n] }
    println!("{}", count(&values, s));
}
