//! What is -7 divided by 2 in this problem, and in your program?

use proconio::input;

fn search(value: i64, numbers: &[i64], counts: &mut [u32], range: &mut (i64, i64)) {
    let Some((&x, rest)) = numbers.split_first() else {
        *range = (range.0.max(value), range.1.min(value));
        return;
    };
    for (kind, next) in [value + x, value - x, value * x, value.div_euclid(x)]
        .into_iter()
        .enumerate()
    {
        if counts[kind] > 0 {
            counts[kind] -= 1;
            search(next, rest, counts, range);
            counts[kind] += 1;
        }
    }
}

fn main() {
    input! { numbers: [i64], mut counts: [u32; 4] }
    let mut range = (i64::MIN, i64::MAX);
    search(numbers[0], &numbers[1..], &mut counts, &mut range);
    println!("{}\n{}", range.0, range.1);
}
