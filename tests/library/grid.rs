use algo::grid::{Cell, Grid, KING, KNIGHT};
use itertools::{iproduct, Itertools};

use crate::rng::Rng;

fn squared_distance(a: Cell, b: Cell) -> usize {
    a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2)
}

#[test]
fn moves_reach_the_cells_at_the_right_distance_in_reading_order() {
    for (rows, columns) in iproduct!(0..6, 0..6) {
        let grid = Grid::new(rows, columns);
        assert!(grid.cells().eq(iproduct!(0..rows, 0..columns)));
        for from in grid.cells() {
            let at = |squares: &'static [usize]| {
                grid.cells()
                    .filter(move |&to| squares.contains(&squared_distance(from, to)))
            };
            assert!(grid.neighbours(from).eq(at(&[1])));
            assert!(grid.moves(from, KING).eq(at(&[1, 2])));
            assert!(grid.moves(from, KNIGHT).eq(at(&[5])));
        }
    }
}

#[test]
fn distances_match_spreading_one_step_at_a_time() {
    let mut rng = Rng(3);
    for _ in 0..300 {
        let grid = Grid::new(rng.below(7), rng.below(7));
        let open = grid.cells().filter(|_| rng.below(4) > 0).collect_vec();
        let sources = grid.cells().filter(|_| rng.below(12) == 0).collect_vec();
        let mut expected = vec![vec![None; grid.columns]; grid.rows];
        let mut front = sources.clone();
        for distance in 0..=open.len() {
            for &(row, column) in &front {
                expected[row][column].get_or_insert(distance);
            }
            let touches = |to: &Cell| front.iter().any(|&from| squared_distance(from, *to) == 1);
            front = open.iter().copied().filter(touches).collect();
        }
        assert_eq!(
            grid.distances(sources, |cell| open.contains(&cell)),
            expected
        );
    }
}

#[test]
#[should_panic(expected = "cell (0, 2) is off")]
fn a_source_past_the_edge_does_not_wrap_to_the_next_row() {
    Grid::new(2, 2).distances([(0, 2)], |_| true);
}
