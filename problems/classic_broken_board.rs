//! Queens on a broken board. Count the ways to place n ≤ 12 peaceful queens on an n × n board, with
//! none on a broken square.
//!
//! Idea: an exact cover. A queen uses a rank, a file and two diagonals. Every rank and file must be
//! used, so they are primary. A diagonal may stay empty, so it is secondary. A broken square is
//! just a choice that is never offered.
//!
//! Cost: exponential in n. `boj_9663` is far quicker, but knows only the whole board.

use algo::exact_cover::ExactCover;
use itertools::iproduct;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, k: usize, broken: [(Usize1, Usize1); k] }
    let diagonals = 2 * n - 1;
    let mut board = ExactCover::new(2 * n, 2 * diagonals);
    for (rank, file) in iproduct!(0..n, 0..n).filter(|square| !broken.contains(square)) {
        let rising = 2 * n + rank + file;
        let falling = 2 * n + diagonals + (n - 1 + rank - file);
        board.add_row((rank, file), [rank, n + file, rising, falling]);
    }
    println!("{}", board.count());
}
