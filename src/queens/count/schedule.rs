//! Depth-first search by the batch: fill the next depth's stack, empty it, and carry on.

use super::expand::{expand, finish, Lanes, Stack};
use super::layout::{Layout, LAST};

/// The ways to complete the boards. `stacks` has one for each number of rows left, all empty.
pub fn complete<L: Lanes>(lanes: L, layout: &Layout, stacks: &mut Vec<Stack>) -> u64 {
    let depth = layout.rows.len();
    while stacks.len() <= depth {
        stacks.push(Stack::new());
    }
    let tables: Vec<_> = layout
        .attacks
        .iter()
        .map(|&masks| lanes.table(masks))
        .collect();
    let attacks = |left| {
        layout
            .distances(left)
            .map(|distance| tables[distance])
            .collect()
    };
    let mut search = Search {
        lanes,
        stacks,
        attacks: (0..=depth).map(attacks).collect(),
        found: 0,
    };
    for board in layout.boards {
        search.stacks[depth].push(board);
        search.descend(depth, L::BATCH);
    }
    for left in (LAST..=depth).rev() {
        search.descend(left, 1);
    }
    search.found
}

struct Search<'a, L: Lanes> {
    lanes: L,
    stacks: &'a mut [Stack],
    /// For each number of rows left, what a queen in the first of them attacks in the others.
    attacks: Vec<Vec<L::Table>>,
    found: u64,
}

impl<L: Lanes> Search<'_, L> {
    /// Works on the boards with `left` rows left, until fewer than `enough` are on their stack.
    fn descend(&mut self, left: usize, enough: usize) {
        while self.stacks[left].len >= enough {
            self.step(left);
            if self.stacks[left - 1].len >= L::BATCH {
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
