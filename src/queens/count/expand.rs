//! The search step, written once for all kernels.
//!
//! Here a board is one mask of candidate squares for each of its empty rows. A vector holds the
//! same row of many boards, each in a lane of its own.

/// The bits in a lane, and so the most columns, and rows, that a board may have left.
pub const COLUMNS: usize = 16;
/// The most lanes in any kernel's vector.
pub const MAX_WIDTH: usize = 32;
/// A stack with this many boards is full.
pub const BATCH: usize = 2048;

/// The masks in one row of a stack: zeros, a batch, and a margin. Two pushes can follow the last
/// test for fullness, and a store above those is a whole vector wide, so three vectors are needed.
const ROOM: usize = MAX_WIDTH + BATCH + 4 * MAX_WIDTH;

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
#[derive(Clone)]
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
    pub fn push(&mut self, board: impl Iterator<Item = u16>) {
        for (row, mask) in self.rows.iter_mut().zip(board) {
            row[MAX_WIDTH + self.len] = mask;
        }
        self.len += usize::from(self.rows[0][MAX_WIDTH + self.len] != 0);
    }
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
    /// The last draw's plan, and where the stack ended before it.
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
            drawn: (lanes.plan_pop(0), MAX_WIDTH),
        };
        parents.draw();
        parents
    }

    /// Whether the stack had run out before the last draw.
    #[inline(always)]
    fn ran_out(&self) -> bool {
        self.drawn.1 == MAX_WIDTH
    }

    #[inline(always)]
    fn draw(&mut self) {
        let lanes = self.lanes;
        let vacant = lanes.occupied(self.current) ^ (u32::MAX >> (32 - L::WIDTH));
        let (plan, end) = (lanes.plan_pop(vacant), MAX_WIDTH + self.len);
        self.current = lanes.pop(plan, self.current, &self.stack.rows[0][end - L::WIDTH..end]);
        self.len = self.len.saturating_sub(vacant.count_ones() as usize);
        self.drawn = (plan, end);
    }

    #[inline(always)]
    fn fill(&mut self) {
        let (plan, end) = self.drawn;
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
        let (lanes, end) = (self.lanes, MAX_WIDTH + self.len);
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

/// Children on the way to their stack. They wait for one step, which hides the making of the plan.
struct Waiting<L: Lanes, const LATER: usize> {
    chosen: u32,
    plan: L::Plan,
    rows: [L::Row; LATER],
}

impl<L: Lanes, const LATER: usize> Waiting<L, LATER> {
    #[inline(always)]
    fn new(lanes: L, chosen: u32, rows: [L::Row; LATER]) -> Self {
        let plan = lanes.plan_push(chosen);
        Self { chosen, plan, rows }
    }

    /// Stores them above the first `len` boards, and returns the new length.
    #[inline(always)]
    fn push(&self, lanes: L, stack: &mut Stack, len: usize) -> usize {
        let end = MAX_WIDTH + len;
        for (&row, stored) in self.rows.iter().zip(&mut stack.rows) {
            lanes.push(self.plan, row, &mut stored[end..end + L::WIDTH]);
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
    let mut parents = Parents::<L, LATER>::new(lanes, parents, attacks);
    let mut waiting = Waiting::new(lanes, 0, [lanes.zero(); LATER]);
    let mut len = children.len;
    while !parents.ran_out() && len < BATCH {
        len = waiting.push(lanes, children, len);
        let mut rows = parents.children();
        let (mut least, mut others) = (rows[1], rows[1]);
        for &row in &rows[2..] {
            (least, others) = (lanes.min(least, row), lanes.or(others, row));
        }
        // Forward checking: every empty row needs a candidate, and so does every empty column.
        let promising;
        (promising, rows[0]) = lanes.check(least, rows[0], others, LATER - 1);
        waiting = Waiting::new(lanes, promising, rows);
    }
    children.len = waiting.push(lanes, children, len);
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
