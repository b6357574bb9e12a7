//! Grid Path Description. Count the paths from the top left to the bottom left of a 7×7 grid that
//! visit every square once and match 48 given moves: `D`, `U`, `L`, `R`, or `?` for any.
//!
//! Idea: nearly every partial path is doomed long before it gets stuck, so everything rests on
//! noticing early. The unvisited squares must stay in one piece, and each but the goal needs both
//! a way in and a way out. With the grid in one `u64`, a shift moves every square at once, and
//! both tests take only a few instructions for the whole grid.
//!
//! Cost: O(3^48) as a bound, but the work follows the number of paths, which is at most 88,418.

use algo::backtrack::{branch, search, show_grid, solution, Promising};
use proconio::{input, marker::Chars};

/// A set of squares, with bit 8·row + column for each. The spare eighth column is a wall.
type Squares = u64;

const GRID: Squares = 0x007f_7f7f_7f7f_7f7f;
const START: Squares = 1;
const GOAL: Squares = 1 << 48;

/// The squares moved one step down, up, left and right.
fn shifts(squares: Squares) -> [Squares; 4] {
    [squares << 8, squares >> 8, squares >> 1, squares << 1]
}

/// Whether a path that has reached `head` may still cover `free` and end on the goal.
fn promising(head: Squares, free: Squares) -> bool {
    if head == GOAL {
        return free == 0;
    }
    let [down, up, left, right] = shifts(free | head);
    let two_neighbours = (down & up) | (left & right) | ((down | up) & (left | right));
    free & !GOAL & !two_neighbours == 0 && connected(free)
}

/// Whether a flood from the goal reaches all of `free`.
fn connected(free: Squares) -> bool {
    let mut flooded = GOAL;
    loop {
        let [down, up, left, right] = shifts(flooded);
        let wider = (flooded | down | up | left | right) & free;
        if wider == flooded {
            return flooded == free;
        }
        flooded = wider;
    }
}

/// For a trace: the path is `#` and its head `@`.
fn sign(square: Squares, head: Squares, free: Squares) -> char {
    match (square == head, square & free == 0) {
        (true, _) => '@',
        (_, true) => '#',
        _ => '.',
    }
}

fn count(moves: &[char], head: Squares, free: Squares) -> u32 {
    show_grid(7, 7, |r, c| sign(1 << (8 * r + c), head, free));
    let Some((&wanted, rest)) = moves.split_first() else {
        solution();
        return 1;
    };
    let mut paths = 0;
    for (direction, next) in ['D', 'U', 'L', 'R'].into_iter().zip(shifts(head)) {
        if next & free == 0 || (wanted != '?' && wanted != direction) {
            continue;
        }
        let free = free ^ next;
        if let Promising(_node) = branch(format_args!("{direction}"), promising(next, free)) {
            paths += count(rest, next, free);
        }
    }
    paths
}

fn main() {
    input! { moves: Chars }
    println!("{}", search(|| count(&moves, START, GRID ^ START)));
}
