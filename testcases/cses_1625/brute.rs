//! Walks square by square, giving up only at the goal or where a wall ahead parts left from right.

use proconio::{input, marker::Chars};

/// The grid has a border, so a row is 9 squares.
const STEPS: [(char, i32); 4] = [('U', -9), ('D', 9), ('L', -1), ('R', 1)];
const GOAL: i32 = 7 * 9 + 1;

fn count(moves: &[char], at: i32, free: &mut [bool; 81]) -> u32 {
    if moves.is_empty() || at == GOAL {
        return u32::from(moves.is_empty() && at == GOAL);
    }
    let [up, down, left, right] = STEPS.map(|(_, step)| free[(at + step) as usize]);
    if up == down && left == right && up != left {
        return 0;
    }
    free[at as usize] = false;
    let mut paths = 0;
    for (name, step) in STEPS {
        if [name, '?'].contains(&moves[0]) && free[(at + step) as usize] {
            paths += count(&moves[1..], at + step, free);
        }
    }
    free[at as usize] = true;
    paths
}

fn main() {
    input! { moves: Chars }
    let inside = |line| (1..=7).contains(&line);
    let mut free = std::array::from_fn(|square| inside(square / 9) && inside(square % 9));
    println!("{}", count(&moves, 9 + 1, &mut free));
}
