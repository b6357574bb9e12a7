//! The search step, written once for all vector kernels.
//!
//! A vector holds the same row of many boards, each in a lane of its own.

use super::layout::{Masks, COLUMNS};

/// The most lanes in any kernel's vector.
const MAX_WIDTH: usize = 32;
/// The longest that any kernel's children wait.
const MAX_DELAY: usize = 4;
/// The most boards on a stack: a batch, and the `DELAY + 1` pushes after the last test for fullness.
const MAX_LEN: usize = 2048 + 3 * MAX_WIDTH;
/// The masks in one row of a stack: zeros, the boards, and a whole vector's store above them.
const ROOM: usize = MAX_WIDTH + MAX_LEN + MAX_WIDTH;

/// The operations on vectors that a kernel supplies. A value is proof that the processor has them.
pub trait Lanes: Copy {
    /// The number of lanes.
    const WIDTH: usize;
    /// A stack with this many boards is full.
    const BATCH: usize;
    /// The steps that children wait before they are pushed. Their check ends a long chain of
    /// instructions, and a push that follows at once clogs the processor's queues until then.
    const DELAY: usize;
    /// A mask in each lane.
    type Row: Copy;
    /// A column in each lane.
    type Column: Copy;
    /// A mask for each column.
    type Table: Copy;
    /// A plan for moving masks between lanes and memory, made once and used for every row.
    type Plan: Copy;

    /// Runs `work`, compiled for this kernel's instructions.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;
    fn table(self, masks: [u16; COLUMNS]) -> Self::Table;
    fn zero(self) -> Self::Row;
    fn min(self, a: Self::Row, b: Self::Row) -> Self::Row;
    fn or(self, a: Self::Row, b: Self::Row) -> Self::Row;
    /// Each lane's lowest column, and its mask without that column.
    fn take_lowest(self, row: Self::Row) -> (Self::Column, Self::Row);
    /// Each lane's mask without the squares that `table` gives for its column.
    fn remove(self, row: Self::Row, table: &Self::Table, column: Self::Column) -> Self::Row;
    /// Matches a board's `next` row against the `rest` rows after it, which offer `others`.
    ///
    /// The masks hold only the board's `rest + 1` empty columns. Returns a bit for each promising
    /// lane, and the next row: only the columns that no other row can fill, if it has any.
    ///
    /// In a promising lane, `least` and the returned row are not zero, and every empty column is on
    /// offer. A kernel may also turn down a lane where two columns depend on the next row.
    fn check(
        self,
        least: Self::Row,
        next: Self::Row,
        others: Self::Row,
        rest: usize,
    ) -> (u32, Self::Row);
    /// A bit for each lane that is not zero.
    fn occupied(self, row: Self::Row) -> u32;
    /// Plans to fill the `vacant` lanes.
    fn plan_pop(self, vacant: u32) -> Self::Plan;
    /// Fills those lanes from the end of the `WIDTH` masks in `top`.
    fn pop(self, plan: Self::Plan, row: Self::Row, top: &[u16]) -> Self::Row;
    /// Plans to store the `chosen` lanes.
    fn plan_push(self, chosen: u32) -> Self::Plan;
    /// Stores those lanes at the start of the `WIDTH` masks in `free`; the rest is scrap.
    fn push(self, plan: Self::Plan, row: Self::Row, free: &mut [u16]);
}

/// Boards with equally many rows left, the next to be filled first.
///
/// Each row starts with `MAX_WIDTH` zeros, so popping too many yields boards with no candidates.
/// Only those have an empty first row: a step plays some column even then, and it is their empty
/// later rows that make the child a dead end.
#[repr(align(64))]
pub struct Stack {
    rows: [[u16; ROOM]; COLUMNS],
    pub len: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self {
            rows: [[0; ROOM]; COLUMNS],
            len: 0,
        }
    }

    /// Adds a board, unless its first row is a dead end: a step trusts that row to have a candidate.
    pub fn push(&mut self, board: &Masks) {
        for (row, &mask) in self.rows.iter_mut().zip(board) {
            row[MAX_WIDTH + self.len] = mask;
        }
        self.len += usize::from(self.rows[0][MAX_WIDTH + self.len] != 0);
    }
}

/// Where a stack of `len` boards ends in each row. This one test spares those of the slices.
#[inline(always)]
fn end(len: usize) -> usize {
    assert!(len <= MAX_LEN);
    MAX_WIDTH + len
}

/// The boards in the lanes. Each stays until every candidate of its current row has been tried.
///
/// Finding the vacant lanes is little work but a long wait, so it is done a step ahead: `draw`
/// gives them a new board's current row, and `fill` brings its later rows when they are due.
struct Parents<'a, L: Lanes, const LATER: usize> {
    lanes: L,
    current: L::Row,
    later: [L::Row; LATER],
    /// What a queen in the current row attacks in each later one.
    attacks: [L::Table; LATER],
    stack: &'a mut Stack,
    len: usize,
    /// The last draw's plan, and the stack's length before it.
    drawn: (L::Plan, usize),
}

impl<'a, L: Lanes, const LATER: usize> Parents<'a, L, LATER> {
    #[inline(always)]
    fn new(lanes: L, stack: &'a mut Stack, attacks: &[L::Table]) -> Self {
        let mut parents = Self {
            lanes,
            current: lanes.zero(),
            later: [lanes.zero(); LATER],
            attacks: attacks[..LATER].try_into().unwrap(),
            len: stack.len,
            stack,
            drawn: (lanes.plan_pop(0), 0),
        };
        parents.draw();
        parents
    }

    /// Whether the stack had run out before the last draw.
    #[inline(always)]
    fn ran_out(&self) -> bool {
        self.drawn.1 == 0
    }

    #[inline(always)]
    fn draw(&mut self) {
        let lanes = self.lanes;
        let vacant = lanes.occupied(self.current) ^ (u32::MAX >> (32 - L::WIDTH));
        let (plan, end) = (lanes.plan_pop(vacant), end(self.len));
        self.current = lanes.pop(plan, self.current, &self.stack.rows[0][end - L::WIDTH..end]);
        self.drawn = (plan, self.len);
        self.len = self.len.saturating_sub(vacant.count_ones() as usize);
    }

    #[inline(always)]
    fn fill(&mut self) {
        let (plan, end) = (self.drawn.0, end(self.drawn.1));
        for (row, stored) in self.later.iter_mut().zip(&self.stack.rows[1..]) {
            *row = self.lanes.pop(plan, *row, &stored[end - L::WIDTH..end]);
        }
    }

    /// Places a queen on each lane's next candidate, and returns the later rows that this leaves.
    #[inline(always)]
    fn children(&mut self) -> [L::Row; LATER] {
        let lanes = self.lanes;
        let (column, untried) = lanes.take_lowest(self.current);
        self.current = untried;
        self.fill();
        self.draw();
        let mut children = self.later;
        for (child, attacks) in children.iter_mut().zip(&self.attacks) {
            *child = lanes.remove(*child, attacks, column);
        }
        children
    }

    /// Returns the boards that still have candidates to their stack.
    #[inline(always)]
    fn put_back(mut self) {
        self.fill();
        let (lanes, end) = (self.lanes, end(self.len));
        let unfinished = lanes.occupied(self.current);
        let plan = lanes.plan_push(unfinished);
        let first = &mut self.stack.rows[0][end..end + L::WIDTH];
        lanes.push(plan, self.current, first);
        for (&row, stored) in self.later.iter().zip(&mut self.stack.rows[1..]) {
            lanes.push(plan, row, &mut stored[end..end + L::WIDTH]);
        }
        self.stack.len = self.len + unfinished.count_ones() as usize;
    }
}

/// Children on the way to their stack: the `chosen` lanes of `rows`.
#[derive(Clone, Copy)]
struct Waiting<L: Lanes, const LATER: usize> {
    chosen: u32,
    rows: [L::Row; LATER],
}

impl<L: Lanes, const LATER: usize> Waiting<L, LATER> {
    /// Stores them above the first `len` boards, and returns the new length.
    #[inline(always)]
    fn push(&self, lanes: L, stack: &mut Stack, len: usize) -> usize {
        let (plan, end) = (lanes.plan_push(self.chosen), end(len));
        for (&row, stored) in self.rows.iter().zip(&mut stack.rows) {
            lanes.push(plan, row, &mut stored[end..end + L::WIDTH]);
        }
        len + self.chosen.count_ones() as usize
    }
}

/// Moves promising children to their stack, until it is full or the parents' runs out.
#[inline(always)]
pub fn expand<L: Lanes, const LATER: usize>(
    lanes: L,
    parents: &mut Stack,
    children: &mut Stack,
    attacks: &[L::Table],
) {
    debug_assert!(L::BATCH + (L::DELAY + 1) * L::WIDTH <= MAX_LEN);
    let mut parents = Parents::<L, LATER>::new(lanes, parents, attacks);
    let (chosen, rows) = (0, [lanes.zero(); LATER]);
    let mut waiting = [Waiting { chosen, rows }; MAX_DELAY];
    let (mut len, mut turn) = (children.len, 0);
    while !parents.ran_out() && len < L::BATCH {
        turn = (turn + 1) % L::DELAY;
        len = waiting[turn].push(lanes, children, len);
        let mut rows = parents.children();
        let (mut least, mut others) = (rows[1], rows[1]);
        for &row in &rows[2..] {
            (least, others) = (lanes.min(least, row), lanes.or(others, row));
        }
        // Forward checking: every empty row needs a candidate, and so does every empty column.
        let chosen;
        (chosen, rows[0]) = lanes.check(least, rows[0], others, LATER - 1);
        waiting[turn] = Waiting { chosen, rows };
    }
    for waiting in &waiting[..L::DELAY] {
        len = waiting.push(lanes, children, len);
    }
    children.len = len;
    parents.put_back();
}

/// Counts the completions of boards with three rows left, storing nothing, until their stack runs
/// out. `last` is what the second row attacks in the third.
#[inline(always)]
pub fn finish<L: Lanes>(lanes: L, boards: &mut Stack, attacks: &[L::Table], last: L::Table) -> u64 {
    let mut parents = Parents::<L, 2>::new(lanes, boards, attacks);
    let mut found = 0;
    while !parents.ran_out() {
        let [mut second, third] = parents.children();
        // Two columns are left, so the second row has at most two candidates.
        for _ in 0..2 {
            let (column, untried) = lanes.take_lowest(second);
            let least = lanes.min(second, lanes.remove(third, &last, column));
            found += u64::from(lanes.occupied(least).count_ones());
            second = untried;
        }
    }
    parents.put_back();
    found
}
