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
        // It has no judge to set a largest n; 12 is a board that the textbook search suits.
        "classic_queens" => only("n = 12", "12"),
        "boj_9663" => only("n = 14", "14"),
        "boj_15649" | "boj_15652" => only("8 of 8", "8 8"),
        "boj_15650" => only("4 of 8", "8 4"),
        "boj_15651" => only("7 of 7", "7 7"),
        "boj_15663" => {
            let mut values: Vec<_> = (9993..=10_000).collect();
            rng.shuffle(&mut values);
            vec![("all different", format!("8 8\n{}", line(values)))]
        }
        "boj_1182" => vec![
            ("all zero", format!("20 0\n{}", line([0; 20]))),
            (
                "alternating signs",
                format!("20 0\n{}", line([1, -1].repeat(10))),
            ),
        ],
        "boj_14888" => only("every operator", "11\n9 8 7 6 5 4 3 2 9 8 7\n3 3 2 2"),
        "boj_14889" => vec![("random", matrix(20, |_, _| 1 + rng.below(100)))],
        "boj_1759" => only("7 of 15", "7 15\na e i o u b c d f g h j k l m"),
        // The statement sets no limit on the number of cases.
        "boj_6603" => only(
            "100 cases of 12",
            &(format!("12 {}", line(38..=49)).repeat(100) + "0"),
        ),
        "boj_1987" => vec![
            ("diagonal stripes", letters(|r, c| r + c)),
            ("stripes of slope 2", letters(|r, c| r + 2 * c)),
            ("stripes of slope 3", letters(|r, c| r + 3 * c)),
            ("stripes of slope 14", letters(|r, c| r + 14 * c)),
            ("5×5 tiles", letters(|r, c| r % 5 * 5 + c % 5)),
            ("random", letters(|_, _| rng.below(26))),
        ],
        "boj_1799" => vec![
            ("full board", board(|_, _| true)),
            ("no border", board(|r, c| r % 9 != 0 && c % 9 != 0)),
            (
                "one square in ten missing",
                board(|_, _| rng.below(10) != 0),
            ),
        ],
        "boj_2661" => only("n = 80", "80"),
        "boj_10971" => vec![
            ("random", matrix(10, |_, _| 1 + rng.below(1_000_000))),
            // The bound learns nothing until the last step.
            (
                "dear roads home",
                matrix(10, |_, to| if to == 0 { 1_000_000 } else { 1 }),
            ),
        ],
        "cses_1622" => only("all different", "hgfedcba"),
        "cses_1623" => vec![
            (
                "random",
                format!(
                    "20\n{}",
                    line((0..20).map(|_| 1 + rng.below(1_000_000_000)))
                ),
            ),
            (
                "nearly equal",
                format!("20\n{}", line(999_999_981..=1_000_000_000)),
            ),
        ],
        "cses_1624" => vec![("open board", "........\n".repeat(8))],
        "cses_1625" => only("48 `?`", &"?".repeat(48)),
        "aoj_alds1_13_a" => only("last three rows given", "3\n7 5\n6 0\n5 4"),
        "aoj_alds1_13_c" => {
            let rows = |tiles: &[u8]| tiles.chunks(4).map(line).collect();
            PUZZLES
                .iter()
                .map(|(shape, tiles)| (*shape, rows(tiles)))
                .collect()
        }
        "atcoder_abc054_c" => {
            let edges = (1..=8).flat_map(|b| (1..b).map(move |a| line([a, b])));
            vec![(
                "complete graph",
                format!("8 28\n{}", String::from_iter(edges)),
            )]
        }
        "atcoder_abc196_d" => only("4×4, 4 dominoes", "4 4 4 8"),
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

/// A 10×10 square of ones and zeros.
fn board(mut open: impl FnMut(usize, usize) -> bool) -> String {
    square(10, |r, c| open(r, c).into())
}

/// A 20×20 grid of capital letters, numbered modulo 26.
fn letters(mut number: impl FnMut(usize, usize) -> usize) -> String {
    let mut text = String::from("20 20\n");
    for r in 0..20 {
        text.extend((0..20).map(|c| char::from(b'A' + (number(r, c) % 26) as u8)));
        text.push('\n');
    }
    text
}
