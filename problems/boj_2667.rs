//! Numbering the estates. On a map of up to 25 × 25 digits, the ones that share a side form an
//! estate. Print how many estates there are, then their sizes in ascending order.
//!
//! Idea: flood fill. Erase a house and recurse on its four neighbours, and one call erases a whole
//! estate. So a scan of the map meets each estate once.
//!
//! Cost: O(n²), and a sort of the sizes.

use proconio::{input, marker::Bytes};

/// Erases the estate of a cell, and returns its size: 0 where there is no house.
fn erase(map: &mut [Vec<u8>], row: usize, column: usize) -> usize {
    if row >= map.len() || column >= map.len() || map[row][column] != b'1' {
        return 0;
    }
    map[row][column] = b'0';
    // A step back from 0 wraps to a huge index, which is off the map too.
    1 + erase(map, row.wrapping_sub(1), column)
        + erase(map, row + 1, column)
        + erase(map, row, column.wrapping_sub(1))
        + erase(map, row, column + 1)
}

fn main() {
    input! { n: usize, mut map: [Bytes; n] }
    let mut sizes: Vec<_> = (0..n * n)
        .map(|cell| erase(&mut map, cell / n, cell % n))
        .filter(|&size| size > 0)
        .collect();
    sizes.sort_unstable();
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
