//! Shuffles a full grid in ways that keep it valid, and blanks squares. The judge promises that plain
//! backtracking is quick, so squares are given back until it is, from whichever corner it starts.

use algo::generator::{line, Generator};

/// Whether filling the blanks in `order` takes no more calls than are `left`.
fn is_quick(board: &mut [usize], order: &[usize], digits: &[usize], left: &mut u32) -> bool {
    let Some((&at, rest)) = order.split_first() else {
        return true;
    };
    let corner = at / 27 * 27 + at % 9 / 3 * 3;
    let peers = (0..9).flat_map(|i| [at / 9 * 9 + i, 9 * i + at % 9, corner + i / 3 * 9 + i % 3]);
    let taken = peers.fold(0, |taken, peer| taken | 1 << board[peer]);
    *left = left.saturating_sub(1);
    let is_solved = digits.iter().any(|&digit| {
        board[at] = digit;
        *left > 0 && taken >> digit & 1 == 0 && is_quick(board, rest, digits, left)
    });
    board[at] = 0;
    is_solved
}

fn main() {
    let mut random = Generator::from_arguments();
    let (digits, mut blanks) = (random.permutation(9), random.permutation(81));
    let [rows, columns] = [0; 2].map(|_| {
        let (bands, mut lines) = (random.permutation(3), random.permutation(9));
        lines.sort_by_key(|line| bands[line / 3]);
        lines
    });
    let full = |at: usize| 1 + digits[(3 * rows[at / 9] + rows[at / 9] / 3 + columns[at % 9]) % 9];
    blanks.truncate(6 * random.size(0..=10) + random.below(6));
    let mut board = Vec::from_iter((0..81).map(full));
    blanks.iter().for_each(|&at| board[at] = 0);
    let is_fair = |board: &mut [usize], way: usize| {
        let squares = (0..81).map(|at| [at, 80 - at, at % 9 * 9 + at / 9][way / 2]);
        let order = Vec::from_iter(squares.filter(|&at| board[at] == 0));
        let digits = Vec::from_iter((1..=9).map(|digit| [digit, 10 - digit][way % 2]));
        is_quick(board, &order, &digits, &mut 100_000)
    };
    while !(0..6).all(|way| is_fair(&mut board, way)) {
        let at = blanks.pop().expect("a full board is quick");
        board[at] = full(at);
    }
    board.chunks(9).for_each(line);
}
