//! Spreads from the start and from the goal in turn, a move at a time, until they share a board.

use proconio::input;
use std::collections::HashSet;

fn main() {
    input! { start: [u8; 16] }
    let goal = (1..16).chain([0]).collect();
    let mut reached = [HashSet::from([start]), HashSet::from([goal])];
    let mut moves = 0;
    while reached[0].is_disjoint(&reached[1]) {
        for board in reached[moves % 2].clone() {
            let gap = board.iter().position(|&tile| tile == 0).unwrap();
            for to in 0..16 {
                if (gap / 4).abs_diff(to / 4) + (gap % 4).abs_diff(to % 4) == 1 {
                    let mut next = board.clone();
                    next.swap(gap, to);
                    reached[moves % 2].insert(next);
                }
            }
        }
        moves += 1;
    }
    println!("{moves}");
}
