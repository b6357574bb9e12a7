//! Sudoku. Fill the zeros of a 9×9 grid so that each row, column and 3×3 box holds 1 to 9. Any
//! valid grid will do, and one exists.
//!
//! Idea: a full grid meets 324 needs, each exactly once: a digit for every square, and a square for
//! every digit in each row, column and box. A move meets four of them. Branch on the need that the
//! fewest legal moves can meet, so forced moves come first. A move is promising only if it leaves
//! every open need some way to be met.
//!
//! Cost: exponential in the blanks at worst, with a pass over at most 729 moves for each node.

use algo::backtrack::{branch, search, show_sudoku, show_try, solution, Promising};
use itertools::{iproduct, Itertools};
use proconio::input;

const NEEDS: usize = 4 * 81;

/// A row, a column, and the digit to write there.
type Move = (usize, usize, usize);

fn needs((row, column, digit): Move) -> [usize; 4] {
    let block = row / 3 * 3 + column / 3;
    let in_unit = |unit| 81 + 9 * unit + digit - 1;
    [
        9 * row + column,
        in_unit(row),
        in_unit(9 + column),
        in_unit(18 + block),
    ]
}

/// The `legal` moves that meet the scarcest need which the `made` moves leave open.
fn fewest_choices(legal: &[Move], made: &[Move]) -> Vec<Move> {
    let mut ways = [0; NEEDS];
    legal
        .iter()
        .flat_map(|&m| needs(m))
        .for_each(|need| ways[need] += 1);
    made.iter()
        .flat_map(|&m| needs(m))
        .for_each(|need| ways[need] = u8::MAX);
    let scarcest = ways.iter().position_min().unwrap();
    legal
        .iter()
        .copied()
        .filter(|&m| needs(m).contains(&scarcest))
        .collect()
}

/// The `legal` moves that are still legal after `choice`.
fn after(choice: Move, mut legal: Vec<Move>) -> Vec<Move> {
    let met = needs(choice);
    legal.retain(|&m| needs(m).iter().all(|need| !met.contains(need)));
    legal
}

fn digit_at(made: &[Move], square: (usize, usize)) -> String {
    let found = made.iter().find(|m| (m.0, m.1) == square);
    found.map_or(String::new(), |m| m.2.to_string())
}

/// Extends `made` to a full grid, beginning with one of `choices`.
fn fill(choices: &[Move], legal: &[Move], made: &mut Vec<Move>) -> bool {
    show_sudoku(3, |row, column| digit_at(made, (row, column)));
    if made.len() == 81 {
        solution();
        return true;
    }
    for &choice in choices {
        made.push(choice);
        let rest = after(choice, legal.to_vec());
        let next = fewest_choices(&rest, made);
        let (row, column, digit) = choice;
        let promising = made.len() == 81 || !next.is_empty();
        show_try(row, column, digit);
        if let Promising(_node) = branch(format_args!("{digit} at ({row}, {column})"), promising) {
            if fill(&next, &rest, made) {
                return true;
            }
        }
        made.pop();
    }
    false
}

fn main() {
    input! { mut grid: [[usize; 9]; 9] }
    let all = iproduct!(0..9, 0..9, 1..=9).collect_vec();
    let mut clues = all.clone();
    clues.retain(|&(row, column, digit)| grid[row][column] == digit);
    let legal = clues.iter().fold(all, |legal, &clue| after(clue, legal));
    let moves = search(|| {
        let mut made = clues.clone();
        fill(&fewest_choices(&legal, &made), &legal, &mut made).then_some(made)
    });
    for (row, column, digit) in moves.expect("the grid can be completed") {
        grid[row][column] = digit;
    }
    for row in grid {
        println!("{}", row.iter().join(" "));
    }
}
