//! The hardest inputs of the problems that fill a board.

use super::structures::{Shapes, words};

/// Grids that circulate as hard for solvers. Each is its rows, end to end.
#[rustfmt::skip]
const SUDOKUS: &[(&str, &str)] = &[
    ("empty", "000000000000000000000000000000000000000000000000000000000000000000000000000000000"),
    ("17 clues, against reading order", "000000000000003085001020000000507000004000100090000000500000073002010000000040009"),
    ("21 clues, few forced moves", "800000000003600000070090200050007000000045700000100030001000068008500010090000400"),
    ("21 clues, a crossed pattern", "100000002090400050006000700050903000000070000000850040700000600030009080002000001"),
    ("17 clues, many solutions", "000006000059000008200008000045000000003000000006003054000325006000000000000000000"),
];

/// The worst inputs of problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Shapes {
    let rows = |grid: &str| {
        (0..9)
            .map(|row| words(grid[9 * row..][..9].chars()))
            .collect()
    };
    match id {
        "boj_2580" => SUDOKUS
            .iter()
            .map(|&(shape, grid)| (shape, rows(grid)))
            .collect(),
        "classic_sudoku" => SUDOKUS
            .iter()
            .map(|&(shape, grid)| (shape, clues(grid)))
            .collect(),
        "classic_broken_board" => vec![("12 × 12, whole", words([12, 0]))],
        "boj_3344" => vec![("n = 99,999", words([99_999]))],
        // The judge's side of a dialogue: every series of replies fits some order.
        "atcoder_practice_2" => vec![
            ("26 letters", "26 100\n".to_owned() + &"<\n".repeat(100)),
            ("5 letters", "5 7\n".to_owned() + &"<\n".repeat(7)),
        ],
        _ => Vec::new(),
    }
}

/// A grid as the input of `classic_sudoku`.
fn clues(grid: &str) -> String {
    let given = grid.char_indices().filter(|&(_, digit)| digit != '0');
    let clues: Vec<_> = given
        .map(|(at, digit)| format!("{} {} {digit}\n", at / 9 + 1, at % 9 + 1))
        .collect();
    words([3, 3, clues.len()]) + &clues.concat()
}
