//! What is your bound on a board that is one move from the goal, and what may it be at most?

use proconio::input;

fn bound(board: &[usize]) -> usize {
    let distance = |(at, tile): (usize, &usize)| {
        let home = (tile + 15) % 16;
        (at / 4).abs_diff(home / 4) + (at % 4).abs_diff(home % 4)
    };
    board.iter().enumerate().map(distance).sum()
}

/// The moves of the first solution within `limit`.
fn solve(board: &mut [usize], gap: usize, before: usize, limit: usize) -> Option<usize> {
    match bound(board) {
        0 => return Some(0),
        least if least > limit => return None,
        _ => {}
    }
    for to in [gap.wrapping_sub(4), gap.wrapping_sub(1), gap + 4, gap + 1] {
        if to < 16 && to != before && (to / 4 == gap / 4 || to % 4 == gap % 4) {
            board.swap(gap, to);
            if let Some(moves) = solve(board, to, gap, limit - 1) {
                return Some(moves + 1);
            }
            board.swap(gap, to);
        }
    }
    None
}

fn main() {
    input! { mut board: [usize; 16] }
    let gap = board.iter().position(|&tile| tile == 0).unwrap();
    let moves = (0..).find_map(|limit| solve(&mut board, gap, gap, limit));
    println!("{}", moves.unwrap());
}
