//! The hardest inputs of the enumeration and backtracking problems.

use super::Rng;

/// Boards that need 45 moves, found by hill climbing on the nodes that IDA* checks with a pattern
/// database. Their tiles are close to home but in each other's way.
#[rustfmt::skip]
const PUZZLES: &[(&str, [u8; 16])] = &[
    ("45 moves, board 1", [5, 11, 12, 2, 1, 7, 4, 15, 10, 14, 3, 0, 9, 13, 6, 8]),
    ("45 moves, board 2", [7, 10, 11, 4, 0, 8, 2, 6, 5, 14, 1, 3, 13, 9, 15, 12]),
    ("45 moves, board 3", [1, 10, 2, 11, 9, 6, 8, 4, 13, 7, 5, 0, 3, 12, 15, 14]),
    ("45 moves, board 4", [6, 8, 7, 2, 3, 1, 0, 4, 14, 5, 9, 15, 10, 13, 11, 12]),
];

/// The inputs of the problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Vec<(&'static str, String)> {
    let mut rng = Rng::new(1);
    let only = |shape, text: &str| vec![(shape, format!("{text}\n"))];
    match id {
        "boj_9663" => only("n = 14", "14"),
        "boj_1182" => vec![
            ("all zero", format!("20 0\n{}", line([0; 20]))),
            (
                "alternating signs",
                format!("20 0\n{}", line([1, -1].repeat(10))),
            ),
        ],
        // The statement sets no limit on the number of cases.
        "boj_6603" => only(
            "100 cases of 12",
            &(format!("12 {}", line(38..=49)).repeat(100) + "0"),
        ),
        "boj_10971" => vec![
            ("random", matrix(10, |_, _| 1 + rng.below(1_000_000))),
            // The bound learns nothing until the last step.
            (
                "dear roads home",
                matrix(10, |_, to| if to == 0 { 1_000_000 } else { 1 }),
            ),
        ],
        "aoj_alds1_13_c" => {
            let rows = |tiles: &[u8]| tiles.chunks(4).map(line).collect();
            PUZZLES
                .iter()
                .map(|(shape, tiles)| (*shape, rows(tiles)))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn line(values: impl IntoIterator<Item: ToString>) -> String {
    let words: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    words.join(" ") + "\n"
}

/// `n`, then n rows of n numbers.
fn square(n: usize, mut entry: impl FnMut(usize, usize) -> usize) -> String {
    let rows = (0..n).map(|r| line((0..n).map(|c| entry(r, c))));
    format!("{n}\n{}", String::from_iter(rows))
}

/// A square with zeros on its diagonal.
fn matrix(n: usize, mut entry: impl FnMut(usize, usize) -> usize) -> String {
    square(n, |r, c| if r == c { 0 } else { entry(r, c) })
}
