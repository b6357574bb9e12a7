//! In what order does your scan meet the estates, and in what order does the task want them?

use proconio::{input, marker::Bytes};

fn erase(map: &mut [Vec<u8>], row: usize, column: usize) -> usize {
    if row >= map.len() || column >= map.len() || map[row][column] != b'1' {
        return 0;
    }
    map[row][column] = b'0';
    1 + erase(map, row.wrapping_sub(1), column)
        + erase(map, row + 1, column)
        + erase(map, row, column.wrapping_sub(1))
        + erase(map, row, column + 1)
}

fn main() {
    input! { n: usize, mut map: [Bytes; n] }
    let sizes: Vec<_> = (0..n * n)
        .map(|cell| erase(&mut map, cell / n, cell % n))
        .filter(|&size| size > 0)
        .collect();
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
