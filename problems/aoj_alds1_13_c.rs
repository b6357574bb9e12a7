//! 15 Puzzle. Print the fewest slides that put the tiles of a 4×4 board in order, with the gap (0)
//! last. At most 45 are needed.
//!
//! Idea: iterative deepening with a lower bound (IDA*). Search depth-first under a limit on the
//! moves, prune where the bound exceeds the moves left, and raise the limit until it is enough.
//!
//! The usual bound, each tile's distance from home, is blind to tiles that block one another.
//! So split the tiles into three groups of five, and tabulate by breadth-first search the moves
//! that each group needs when alone on the board (a pattern database). A slide moves a tile of
//! only one group, so the three figures add up to a bound. The board's mirror image in its main
//! diagonal needs just as many moves, and gives a second bound from the same tables.
//!
//! Cost: 16·15·14·13·12 = 524,160 placements for each table, then O(1) for each node of a search
//! that is exponential in the answer less the bound.

use algo::backtrack::{branch, search, show_grid, solution, Promising};
use algo::grid::Grid;
use itertools::Itertools;
use proconio::input;
use std::collections::VecDeque;

const MOST_MOVES: u8 = 45;

/// Where each tile is kept in a `Placement`. The groups are slots 0 to 4, 5 to 9 and 10 to 14.
const SLOT: [usize; 16] = [15, 0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 8, 9, 12, 13, 14];

/// Four bits for each tile's square. Squares count from 0 in reading order.
type Placement = u64;

/// One group's 20 bits of a placement, which index its table.
fn key(placement: Placement, group: usize) -> usize {
    (placement >> (20 * group)) as usize % (1 << 20)
}

/// The bits that put `tile` on `square`.
fn put(tile: usize, square: usize) -> Placement {
    (square as u64) << (4 * SLOT[tile])
}

/// The same in the mirror image, where a tile takes the name of the one whose home it gets.
fn put_mirrored(tile: usize, square: usize) -> Placement {
    let mirror = |square: usize| square % 4 * 4 + square / 4;
    put(mirror(tile - 1) + 1, mirror(square))
}

/// The moves that take a group to the key `home` from each other key, on an otherwise empty board.
fn table(home: usize, adjacent: &[Vec<usize>]) -> Vec<u8> {
    let mut moves = vec![u8::MAX; 1 << 20];
    moves[home] = 0;
    let mut queue = VecDeque::from([home]);
    while let Some(key) = queue.pop_front() {
        let squares = [0, 4, 8, 12, 16].map(|shift| (key >> shift) % 16);
        for (i, &from) in squares.iter().enumerate() {
            for to in adjacent[from].iter().filter(|to| !squares.contains(to)) {
                let next = key ^ ((from ^ to) << (4 * i));
                if moves[next] == u8::MAX {
                    moves[next] = moves[key] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    moves
}

struct Solver {
    adjacent: Vec<Vec<usize>>,
    tables: [Vec<u8>; 3],
}

impl Solver {
    fn bound(&self, placement: Placement) -> u8 {
        (0..3).map(|g| self.tables[g][key(placement, g)]).sum()
    }

    /// Whether `moves` slides solve the puzzle, without moving the gap straight back to `came_from`.
    fn solves(
        &self,
        tiles: &mut [usize],
        (plain, mirrored): (Placement, Placement),
        (came_from, gap): (usize, usize),
        moves: u8,
    ) -> bool {
        show_grid(4, 4, |row, column| tiles[4 * row + column]);
        if moves == 0 {
            // Only the solved board has a bound of 0.
            solution();
            return true;
        }
        for &square in self.adjacent[gap].iter().filter(|&&s| s != came_from) {
            let tile = tiles[square];
            let plain = plain ^ put(tile, square) ^ put(tile, gap);
            let mirrored = mirrored ^ put_mirrored(tile, square) ^ put_mirrored(tile, gap);
            let promising = self.bound(plain).max(self.bound(mirrored)) < moves;
            if let Promising(_node) = branch(format_args!("slide {tile}"), promising) {
                tiles.swap(gap, square);
                if self.solves(tiles, (plain, mirrored), (gap, square), moves - 1) {
                    return true;
                }
                tiles.swap(gap, square);
            }
        }
        false
    }
}

fn main() {
    input! { board: [[usize; 4]; 4] }
    let tiles = board.concat();
    let square_of = |tile| tiles.iter().position(|&t| t == tile).expect("0 to 15");
    let plain = (1..16).map(|t| put(t, square_of(t))).sum();
    let mirrored = (1..16).map(|t| put_mirrored(t, square_of(t))).sum();
    let solved = (1..16).map(|t| put(t, t - 1)).sum();
    let gap = square_of(0);

    let grid = Grid::new(4, 4);
    let around = |cell| grid.neighbours(cell).map(|(r, c)| 4 * r + c).collect();
    let adjacent = grid.cells().map(around).collect_vec();
    let tables = [0, 1, 2].map(|group| table(key(solved, group), &adjacent));
    let solver = Solver { adjacent, tables };

    let fewest = search(|| {
        // Each slide changes a bound by exactly 1, so the answer has the bound's parity.
        for limit in (solver.bound(plain)..=MOST_MOVES).step_by(2) {
            if let Promising(_node) = branch(format_args!("in {limit} moves"), true) {
                if solver.solves(&mut tiles.clone(), (plain, mirrored), (gap, gap), limit) {
                    return Some(limit);
                }
            }
        }
        None
    });
    println!("{}", fewest.expect("45 moves are enough"));
}
