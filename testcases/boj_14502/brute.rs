//! Tries every three empty cells, with the map as bit masks and the virus spreading day by day.

use itertools::{iproduct, Itertools};
use proconio::input;

fn main() {
    input! { n: usize, m: usize, lab: [[u8; m]; n] }
    // Rows are 9 bits apart, so that no shift by one leads from a row into the next.
    let bits = |kind| {
        let cells = iproduct!(0..n, 0..m).filter(|&(r, c)| lab[r][c] == kind);
        cells.map(|(r, c)| 1u128 << (9 * r + c)).collect_vec()
    };
    let [empty, virus] = [0, 2].map(|kind| bits(kind).iter().sum::<u128>());
    let safe = bits(0).into_iter().tuple_combinations().map(|(a, b, c)| {
        let open = empty - a - b - c;
        let day = |v: u128, _| v | open & (v << 1 | v >> 1 | v << 9 | v >> 9);
        (open & !(0..n * m).fold(virus, day)).count_ones()
    });
    println!("{}", safe.max().unwrap());
}
