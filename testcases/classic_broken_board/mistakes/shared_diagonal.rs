//! How many diagonals run in each direction, and does each have a number of its own?

use algo::exact_cover::ExactCover;
use itertools::iproduct;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, k: usize, broken: [(Usize1, Usize1); k] }
    let diagonals = 2 * n - 1;
    let mut board = ExactCover::new(2 * n, 2 * diagonals);
    for (rank, file) in iproduct!(0..n, 0..n).filter(|square| !broken.contains(square)) {
        let rising = 2 * n + rank + file;
        let falling = 2 * n + diagonals + (n + rank - file) % n;
        board.add_row((rank, file), [rank, n + file, rising, falling]);
    }
    println!("{}", board.count());
}
