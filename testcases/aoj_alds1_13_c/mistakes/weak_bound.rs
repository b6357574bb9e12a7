//! Your bound never overestimates, but how far below the truth is it on a board that needs 45
//! moves?

use proconio::input;

fn bound(board: &[usize]) -> usize {
    (0..15).filter(|&at| board[at] != at + 1).count()
}

fn solves(board: &mut [usize], gap: usize, before: usize, moves: usize) -> bool {
    let least = bound(board);
    if least == 0 || least > moves {
        return least == 0;
    }
    for to in [gap + 1, gap + 4, gap.wrapping_sub(1), gap.wrapping_sub(4)] {
        if to < 16 && to != before && (to / 4 == gap / 4 || to % 4 == gap % 4) {
            board.swap(gap, to);
            if solves(board, to, gap, moves - 1) {
                return true;
            }
            board.swap(gap, to);
        }
    }
    false
}

fn main() {
    input! { mut board: [usize; 16] }
    let gap = board.iter().position(|&tile| tile == 0).unwrap();
    let moves = (0..=45).find(|&moves| solves(&mut board, gap, gap, moves));
    println!("{}", moves.unwrap());
}
