//! Makes at most 45 random moves from the goal, none of which undoes the one before.

use algo::generator::{line, Generator};

fn main() {
    let mut random = Generator::from_arguments();
    let mut board: Vec<_> = (1..16).chain([0]).collect();
    let (mut gap, mut before): (usize, usize) = (15, 15);
    let size = random.size(0..=26);
    let fewer = random.below(20 + size);
    for _ in 0..if size > 25 { 45 } else { fewer } {
        let touches = |to: &usize| (gap / 4).abs_diff(to / 4) + (gap % 4).abs_diff(to % 4) == 1;
        let moves: Vec<_> = (0..16).filter(|&to| to != before).filter(touches).collect();
        (before, gap) = (gap, random.choose(&moves));
        board.swap(before, gap);
    }
    board.chunks(4).for_each(line);
}
