//! A job as the kernels see it: each board is one 16-bit mask of candidates for each empty row.

use super::job::{Board, Job};

/// The bits in a mask, and so the most columns, and rows, that a board may have left.
pub const COLUMNS: usize = 16;
/// The fewest rows that a kernel is given.
pub const LAST: usize = 3;

/// A mask for each row, or for each column.
pub type Masks = [u16; COLUMNS];

/// Boards that are ready for a kernel.
pub struct Layout<'a> {
    /// The empty rows, in the order to fill them.
    pub rows: &'a [usize],
    /// The candidates in those rows.
    pub boards: &'a [Masks],
    /// For each distance between two rows, and each column, the squares that a queen attacks.
    pub attacks: &'a [Masks],
}

impl Layout<'_> {
    /// With `left` rows left, the distances from the first of them to each of the others.
    pub fn distances(&self, left: usize) -> impl Iterator<Item = usize> + '_ {
        let rows = &self.rows[self.rows.len() - left..];
        rows.iter().skip(1).map(|row| row.abs_diff(rows[0]))
    }
}

/// The number of placements that `job` stands for. `complete` counts the ways to fill a layout.
pub fn count(job: &Job, complete: &mut dyn FnMut(&Layout) -> u64) -> u64 {
    let (n, columns, depth) = (job.n, job.columns(), job.rows.count_ones() as usize);
    if depth == 0 {
        return job.weight * job.boards.len() as u64;
    }
    if depth < LAST || columns.count_ones() as usize > COLUMNS {
        return job.split().iter().map(|part| count(part, complete)).sum();
    }
    let rows = &job.middle_first(job.rows);
    let attacks: &Vec<_> = &(0..n)
        .map(|distance| attacks(n, columns, distance))
        .collect();
    let candidates =
        |board: &Board| masks(rows.iter().map(|&row| !board.attacked(row)), n, columns);
    let boards: &Vec<_> = &job.boards.iter().map(candidates).collect();
    job.weight
        * complete(&Layout {
            rows,
            boards,
            attacks,
        })
}

fn attacks(n: usize, columns: u32, distance: usize) -> Masks {
    let queens = (0..n).filter(|column| columns >> column & 1 == 1);
    let boards = queens.flat_map(|column| Board::default().with(0, column));
    masks(boards.map(|board| board.attacked(distance)), n, columns)
}

fn masks(wide: impl Iterator<Item = u32>, n: usize, columns: u32) -> Masks {
    let mut masks = [0; COLUMNS];
    for (mask, wide) in masks.iter_mut().zip(wide) {
        *mask = squeeze(wide, n, columns);
    }
    masks
}

/// Keeps only the bits of `columns` in a mask of `n` bits, and closes the gaps.
fn squeeze(mask: u32, n: usize, columns: u32) -> u16 {
    let (mut mask, mut gaps) = (mask & columns, ((1_u32 << n) - 1) ^ columns);
    while gaps != 0 {
        let below = (1 << gaps.ilog2()) - 1;
        mask = mask & below | mask >> 1 & !below;
        gaps &= below;
    }
    mask as u16
}
