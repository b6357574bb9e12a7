//! The search step, written once for all kernels.
//!
//! Here a board is one mask of candidate squares for each of its empty rows. A vector holds the
//! same row of many boards, each in a lane of its own.

/// The bits in a lane, and so the most columns, and rows, that a board may have left.
pub const COLUMNS: usize = 16;
/// The most lanes in any kernel's vector.
pub const MAX_WIDTH: usize = 32;
/// A stack with this many boards is full.
pub const BATCH: usize = 512;

/// The operations on vectors that a kernel supplies. A value is proof that the processor has them.
pub trait Lanes: Copy {
    /// The number of lanes.
    const WIDTH: usize;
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
    /// A bit for each lane where `least` is not zero and `union` has at least `bits` bits.
    fn promising(self, least: Self::Row, union: Self::Row, bits: usize) -> u32;
    /// A bit for each lane that is not zero.
    fn occupied(self, row: Self::Row) -> u32;
    /// Plans to fill the `vacant` lanes.
    fn plan_pop(self, vacant: u32) -> Self::Plan;
    /// Fills those lanes with the last of the `WIDTH` masks in `top`.
    fn pop(self, plan: Self::Plan, row: Self::Row, top: &[u16]) -> Self::Row;
    /// Plans to store the `chosen` lanes.
    fn plan_push(self, chosen: u32) -> Self::Plan;
    /// Stores those lanes at the start of the `WIDTH` masks in `free`; the rest is scrap.
    fn push(self, plan: Self::Plan, row: Self::Row, free: &mut [u16]);
}

/// Boards with equally many rows left, the next to be filled first.
///
/// Each row starts with `MAX_WIDTH` zeros, so popping too many yields boards with no candidates.
#[derive(Clone)]
#[repr(align(64))]
pub struct Stack {
    rows: [[u16; MAX_WIDTH + BATCH + 2 * MAX_WIDTH]; COLUMNS],
    pub len: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self {
            rows: [[0; MAX_WIDTH + BATCH + 2 * MAX_WIDTH]; COLUMNS],
            len: 0,
        }
    }

    pub fn push(&mut self, board: impl Iterator<Item = u16>) {
        for (row, mask) in self.rows.iter_mut().zip(board) {
            row[MAX_WIDTH + self.len] = mask;
        }
        self.len += 1;
    }
}

/// The boards in the lanes. Each stays until every candidate of its current row has been tried.
struct Parents<'a, L: Lanes, const LATER: usize> {
    lanes: L,
    current: L::Row,
    later: [L::Row; LATER],
    /// What a queen in the current row attacks in each later one.
    attacks: [L::Table; LATER],
    stack: &'a mut Stack,
    len: usize,
}

impl<'a, L: Lanes, const LATER: usize> Parents<'a, L, LATER> {
    #[inline(always)]
    fn new(lanes: L, stack: &'a mut Stack, attacks: &[L::Table]) -> Self {
        Self {
            lanes,
            current: lanes.zero(),
            later: [lanes.zero(); LATER],
            attacks: attacks[..LATER].try_into().unwrap(),
            len: stack.len,
            stack,
        }
    }

    /// Places a queen on each lane's next candidate, after giving vacant lanes a new board.
    ///
    /// Returns a row that is zero in the lanes that stayed vacant, and the children's rows.
    #[inline(always)]
    fn children(&mut self) -> (L::Row, [L::Row; LATER]) {
        let lanes = self.lanes;
        let vacant = lanes.occupied(self.current) ^ (u32::MAX >> (32 - L::WIDTH));
        let (plan, end) = (lanes.plan_pop(vacant), MAX_WIDTH + self.len);
        let top = |row: usize| &self.stack.rows[row][end - L::WIDTH..end];
        self.len = self.len.saturating_sub(vacant.count_ones() as usize);

        let candidates = lanes.pop(plan, self.current, top(0));
        let (column, untried) = lanes.take_lowest(candidates);
        self.current = untried;
        let mut children = self.later;
        for (i, child) in children.iter_mut().enumerate() {
            self.later[i] = lanes.pop(plan, self.later[i], top(1 + i));
            *child = lanes.remove(self.later[i], &self.attacks[i], column);
        }
        (candidates, children)
    }

    /// Returns the boards that still have candidates to their stack.
    #[inline(always)]
    fn put_back(self) {
        let (lanes, end) = (self.lanes, MAX_WIDTH + self.len);
        let unfinished = lanes.occupied(self.current);
        let plan = lanes.plan_push(unfinished);
        lanes.push(
            plan,
            self.current,
            &mut self.stack.rows[0][end..end + L::WIDTH],
        );
        for (&row, stored) in self.later.iter().zip(&mut self.stack.rows[1..]) {
            lanes.push(plan, row, &mut stored[end..end + L::WIDTH]);
        }
        self.stack.len = self.len + unfinished.count_ones() as usize;
    }
}

/// Moves promising children to their stack, until it is full or the parents' runs low.
#[inline(always)]
pub fn expand<L: Lanes, const LATER: usize>(
    lanes: L,
    parents: &mut Stack,
    children: &mut Stack,
    attacks: &[L::Table],
) {
    let mut parents = Parents::<L, LATER>::new(lanes, parents, attacks);
    let mut len = children.len;
    while parents.len > 0 && len < BATCH {
        let (mut least, rows) = parents.children();
        let mut union = lanes.zero();
        for row in rows {
            (least, union) = (lanes.min(least, row), lanes.or(union, row));
        }
        // Forward checking: every empty row needs a candidate, and so does every empty column.
        let promising = lanes.promising(least, union, LATER);
        let (plan, end) = (lanes.plan_push(promising), MAX_WIDTH + len);
        for (&row, stored) in rows.iter().zip(&mut children.rows) {
            lanes.push(plan, row, &mut stored[end..end + L::WIDTH]);
        }
        len += promising.count_ones() as usize;
    }
    children.len = len;
    parents.put_back();
}

/// Counts the completions of boards with three rows left, storing nothing, until their stack runs
/// low. `last` is what the second row attacks in the third.
#[inline(always)]
pub fn finish<L: Lanes>(lanes: L, boards: &mut Stack, attacks: &[L::Table], last: L::Table) -> u64 {
    let mut parents = Parents::<L, 2>::new(lanes, boards, attacks);
    let mut found = 0;
    while parents.len > 0 {
        let (first, [mut second, third]) = parents.children();
        // Two columns are left, so the second row has at most two candidates.
        for _ in 0..2 {
            let (column, untried) = lanes.take_lowest(second);
            let least = lanes.min(lanes.min(first, second), lanes.remove(third, &last, column));
            found += u64::from(lanes.occupied(least).count_ones());
            second = untried;
        }
    }
    parents.put_back();
    found
}
