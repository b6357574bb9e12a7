//! Has every placement a mirror image whose first queen is in the other half of the row?

use proconio::input;

fn count(all: u32, columns: u32, left: u32, right: u32) -> u32 {
    let (mut free, mut ways) = (all & !(columns | left | right), u32::from(columns == all));
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        ways += count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    ways
}

fn main() {
    input! { n: u32 }
    let from = |bit: u32| count((1 << n) - 1, bit, bit << 1, bit >> 1);
    println!("{}", 2 * (0..n / 2).map(|c| from(1 << c)).sum::<u32>());
}
