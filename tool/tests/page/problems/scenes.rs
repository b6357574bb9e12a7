//! Small cases for the page to draw, chosen by the input. Any other word panics before a mark.

use algo::backtrack::{search, show_grid};
use algo::graph::bfs;
use algo::grid::Grid;

fn main() {
    proconio::input! { scene: String }
    match scene.as_str() {
        "cells" | "4" => search(|| show_grid(1, 2, |_, column| 1234 * (column + 1))),
        "mazes" => {
            for walls in [&[(1, 1)][..], &[(0, 1), (2, 1)]] {
                Grid::new(3, 3).distances([(0, 0)], |cell| !walls.contains(&cell));
            }
        }
        other => {
            assert_eq!(other, "closure");
            bfs(5, [0], |vertex| [(vertex + 1) % 5]);
        }
    }
}
