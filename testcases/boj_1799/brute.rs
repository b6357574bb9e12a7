//! Takes or leaves each square in turn; taking one strikes out the squares that it attacks.

use itertools::iproduct;
use proconio::input;

fn most(squares: &[(usize, usize)]) -> usize {
    let Some((&(row, column), rest)) = squares.split_first() else {
        return 0;
    };
    let mut safe = rest.to_vec();
    safe.retain(|&(r, c)| r.abs_diff(row) != c.abs_diff(column));
    most(rest).max(1 + most(&safe))
}

fn main() {
    input! { n: usize, board: [[u8; n]; n] }
    let squares = iproduct!(0..n, 0..n).filter(|&(r, c)| board[r][c] == 1);
    println!("{}", most(&Vec::from_iter(squares)));
}
