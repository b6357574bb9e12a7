//! Which is the last set of three cells that you try, and which should it be?

use algo::backtrack::{branch, search, show_grid, solution, Promising};
use algo::grid::{Cell, Grid};
use proconio::input;

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;

fn safe_cells(grid: Grid, mut lab: Vec<Vec<u8>>) -> usize {
    let mut stack: Vec<_> = grid.cells().filter(|&(r, c)| lab[r][c] == VIRUS).collect();
    while let Some(cell) = stack.pop() {
        for (r, c) in grid.neighbours(cell) {
            if lab[r][c] == EMPTY {
                lab[r][c] = VIRUS;
                stack.push((r, c));
            }
        }
    }
    grid.cells().filter(|&(r, c)| lab[r][c] == EMPTY).count()
}

fn build(grid: Grid, lab: &mut [Vec<u8>], sites: &[Cell], walls: usize) -> usize {
    show_grid(grid.rows, grid.columns, |r, c| lab[r][c]);
    if walls == 0 {
        solution();
        return safe_cells(grid, lab.to_vec());
    }
    let mut most = 0;
    for (index, &(r, c)) in sites.iter().enumerate() {
        if let Promising(_node) = branch((r, c), index + walls < sites.len()) {
            lab[r][c] = WALL;
            most = most.max(build(grid, lab, &sites[index + 1..], walls - 1));
            lab[r][c] = EMPTY;
        }
    }
    most
}

fn main() {
    input! { rows: usize, columns: usize, mut lab: [[u8; columns]; rows] }
    let grid = Grid::new(rows, columns);
    let sites: Vec<_> = grid.cells().filter(|&(r, c)| lab[r][c] == EMPTY).collect();
    println!("{}", search(|| build(grid, &mut lab, &sites, 3)));
}
