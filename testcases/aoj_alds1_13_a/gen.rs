//! Reveals the queens of one full board, in random order, at least until no other board fits.

use algo::generator::{line, Generator};
use itertools::Itertools;

fn main() {
    let mut random = Generator::from_arguments();
    let apart = |(a, b): (usize, usize), board: &[usize]| board[a].abs_diff(board[b]) != b - a;
    let is_safe = |board: &Vec<_>| (0..8).tuple_combinations().all(|rows| apart(rows, board));
    let boards = (0..8).permutations(8).filter(is_safe).collect_vec();
    let (board, rows) = (random.choose(&boards), random.permutation(8));
    let mut given = 1 + random.below(random.size(1..=8));
    for other in boards.iter().filter(|&other| *other != board) {
        given = given.max(1 + rows.iter().take_while(|&&r| other[r] == board[r]).count());
    }
    println!("{given}");
    rows[..given].iter().for_each(|&r| line([r, board[r]]));
}
