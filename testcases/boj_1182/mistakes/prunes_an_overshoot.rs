//! When a sum has gone past S, is it certain never to come back?

use proconio::input;

fn count(values: &[i32], needed: i32) -> i32 {
    if needed < 0 {
        return 0;
    }
    let Some((&value, rest)) = values.split_first() else {
        return i32::from(needed == 0);
    };
    count(rest, needed - value) + count(rest, needed)
}

fn main() {
    input! { n: usize, s: i32, mut values: [i32; n] }
    values.sort();
    println!("{}", count(&values, s) - i32::from(s == 0));
}
