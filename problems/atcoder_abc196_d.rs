//! Hanjo. Count the ways to cover an h×w floor of at most 16 squares with a dominoes and b unit
//! tiles, where 2a + b = h·w.
//!
//! Idea: always cover the first bare square in reading order, so each tiling is built in exactly
//! one way. All before it is covered, which leaves three choices: a unit tile, a domino to the
//! right, or a domino downwards.
//!
//! Cost: O(3^a·C(a + b, a)) as a bound; the walls and the tiles already laid prune most of it.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Counts the ways to cover the `bare` squares, which have bit w·row + column each.
fn count(w: u32, bare: u64, dominoes: u32, units: u32) -> u32 {
    show(|| format!("tiles left: {dominoes} double, {units} unit"));
    if bare == 0 {
        solution();
        return 1;
    }
    let first = bare.trailing_zeros();
    let (row, column) = (first / w, first % w);
    let mut ways = 0;
    for (name, shape, available) in [
        ("unit", 1, units > 0),
        ("across", 0b11, dominoes > 0 && column + 1 < w),
        ("down", 1 | (1 << w), dominoes > 0),
    ] {
        let tile = shape << first;
        let fits = available && bare & tile == tile;
        if let Promising(_node) = branch(format_args!("{name} at ({row}, {column})"), fits) {
            ways += match shape {
                1 => count(w, bare ^ tile, dominoes, units - 1),
                _ => count(w, bare ^ tile, dominoes - 1, units),
            };
        }
    }
    ways
}

fn main() {
    input! { h: u32, w: u32, a: u32, b: u32 }
    println!("{}", search(|| count(w, (1 << (h * w)) - 1, a, b)));
}
