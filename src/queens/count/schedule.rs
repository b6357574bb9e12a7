//! Depth-first search by the batch: fill the next depth's stack, empty it, and carry on.

use super::expand::{expand, finish, Lanes, Stack, BATCH, COLUMNS};
use super::job::{Board, Job};

/// Boards with this many rows left are counted without storing their children.
const LAST: usize = 3;

/// One thread's memory: a stack for each number of rows left. All are empty between jobs.
pub struct Stacks(Vec<Stack>);

impl Stacks {
    pub fn new() -> Self {
        Self(vec![Stack::new(); COLUMNS + 1])
    }
}

/// The number of placements that `job` stands for.
pub fn count<L: Lanes>(lanes: L, job: &Job, stacks: &mut Stacks) -> u64 {
    let (columns, depth) = (job.columns(), job.rows.count_ones() as usize);
    if depth == 0 {
        return job.weight * job.boards.len() as u64;
    }
    if depth < LAST || columns.count_ones() as usize > COLUMNS {
        return job
            .split()
            .iter()
            .map(|part| count(lanes, part, stacks))
            .sum();
    }
    let rows = job.middle_first(job.rows);
    let mut search = Search {
        lanes,
        stacks: &mut stacks.0,
        attacks: attacks(lanes, job.n, &rows, columns),
        found: 0,
    };
    for board in &job.boards {
        let candidates = |&row| squeeze(!board.attacked(row), job.n, columns);
        search.stacks[depth].push(rows.iter().map(candidates));
        search.descend(depth, BATCH);
    }
    for left in (LAST..=depth).rev() {
        search.descend(left, 1);
    }
    job.weight * search.found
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

/// For each number of rows left, what a queen in the first of them attacks in each of the others.
fn attacks<L: Lanes>(lanes: L, n: usize, rows: &[usize], columns: u32) -> Vec<Vec<L::Table>> {
    let at_distance = |distance| {
        let mut masks = [0; COLUMNS];
        let queens = (0..n).filter(|column| columns >> column & 1 == 1);
        for (mask, queen) in masks.iter_mut().zip(queens) {
            let board = Board::default().with(0, queen).expect("the board is empty");
            *mask = squeeze(board.attacked(distance), n, columns);
        }
        lanes.table(masks)
    };
    let tables: Vec<L::Table> = (0..n).map(at_distance).collect();
    let from_first = |rows: &[usize]| {
        let later = rows.iter().skip(1);
        later.map(|row| tables[row.abs_diff(rows[0])]).collect()
    };
    (0..=rows.len())
        .map(|left| from_first(&rows[rows.len() - left..]))
        .collect()
}

struct Search<'a, L: Lanes> {
    lanes: L,
    stacks: &'a mut [Stack],
    attacks: Vec<Vec<L::Table>>,
    found: u64,
}

impl<L: Lanes> Search<'_, L> {
    /// Works on the boards with `left` rows left, until fewer than `enough` are on their stack.
    fn descend(&mut self, left: usize, enough: usize) {
        while self.stacks[left].len >= enough {
            self.step(left);
            if self.stacks[left - 1].len >= BATCH {
                // A few boards would leave lanes idle, so they wait for the next batch.
                self.descend(left - 1, 2 * L::WIDTH);
            }
        }
    }

    /// The number of rows becomes a constant here, so that a board's rows can live in registers.
    fn step(&mut self, left: usize) {
        let (lanes, attacks, last) = (self.lanes, &self.attacks[left], self.attacks[2][0]);
        let (below, above) = self.stacks.split_at_mut(left);
        let (parents, children) = (&mut above[0], &mut below[left - 1]);
        macro_rules! expand_one_of {
            ($($later:literal)*) => {
                match left - 1 {
                    $($later => lanes.enable(
                        #[inline(always)]
                        || expand::<L, $later>(lanes, parents, children, attacks),
                    ),)*
                    _ => self.found += lanes.enable(
                        #[inline(always)]
                        || finish(lanes, parents, attacks, last),
                    ),
                }
            };
        }
        expand_one_of!(3 4 5 6 7 8 9 10 11 12 13 14 15);
    }
}
