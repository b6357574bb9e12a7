//! The hardest inputs of the problems that simulate or memoise.

use super::Rng;
use super::structures::{Shapes, pairs, words};

/// The worst inputs of problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Shapes {
    let rng = &mut Rng::new(1);
    match id {
        "boj_15686" => {
            let city = rows(50, " ", |r, c| match r {
                0 | 49 => 1,
                _ => 2 * usize::from(r == c && r <= 13),
            });
            vec![("6 of 13 shops", format!("50 6\n{city}"))]
        }
        "classic_knapsack" => {
            let items = (0..100).map(|_| (1 + rng.below(600), 1 + rng.below(1_000_000_000)));
            vec![(
                "light items",
                format!("100 10000\n{}", pairs(&items.collect())),
            )]
        }
        _ => Vec::new(),
    }
}

fn rows(size: usize, separator: &str, cell: impl Fn(usize, usize) -> usize) -> String {
    let row = |r| words((0..size).map(|c| cell(r, c))).replace(' ', separator);
    (0..size).map(row).collect()
}
