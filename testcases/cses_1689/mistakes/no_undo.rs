//! After your search has backed out of a square, may the knight still visit it later?

use itertools::Itertools;
use proconio::input;
use proconio::marker::Usize1;

const JUMPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

fn exits(at: usize, board: &[u32]) -> Vec<usize> {
    let squares = JUMPS.map(|(r, c)| (at as i32 / 8 + r, at as i32 % 8 + c));
    let inside = squares
        .iter()
        .filter(|(r, c)| (0..8).contains(r) && (0..8).contains(c));
    inside
        .map(|(r, c)| (8 * r + c) as usize)
        .filter(|&to| board[to] == 0)
        .collect()
}

fn tour(at: usize, step: u32, board: &mut [u32]) -> bool {
    board[at] = step;
    let mut next = exits(at, board);
    next.sort_by_key(|&to| exits(to, board).len());
    if step == 64 || next.iter().any(|&to| tour(to, step + 1, board)) {
        return true;
    }
    false
}

fn main() {
    input! { x: Usize1, y: Usize1 }
    let mut board = [0; 64];
    tour(8 * y + x, 1, &mut board);
    for row in board.chunks(8) {
        println!("{}", row.iter().join(" "));
    }
}
