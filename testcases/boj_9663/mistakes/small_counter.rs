//! How many placements has the largest board, and can your program count that far?

use proconio::input;

fn count(all: u32, columns: u32, left: u32, right: u32) -> u16 {
    let (mut free, mut ways) = (all & !(columns | left | right), u16::from(columns == all));
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        ways += count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    ways
}

fn main() {
    input! { n: u32 }
    println!("{}", count((1 << n) - 1, 0, 0, 0));
}
