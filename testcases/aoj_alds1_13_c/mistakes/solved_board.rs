//! What do you print for a board that needs no work at all?

use proconio::input;

fn bound(board: &[usize]) -> usize {
    let away =
        |at: usize| (at / 4).abs_diff((board[at] - 1) / 4) + (at % 4).abs_diff((board[at] - 1) % 4);
    (0..16).filter(|&at| board[at] != 0).map(away).sum()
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
    let moves = (1..=45).find(|&moves| solves(&mut board, gap, gap, moves));
    println!("{}", moves.unwrap());
}
