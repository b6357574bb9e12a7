//! Boards that have the same rows left to fill, and so can be searched side by side.

/// The lines that the queens so far attack.
#[derive(Clone, Copy, Default)]
pub struct Board {
    pub columns: u32,
    /// Bit `row + column`.
    rising: u64,
    /// Bit `31 - row + column`.
    falling: u64,
}

impl Board {
    /// The squares of `row` that are attacked from other rows, bit c for column c.
    pub fn attacked(self, row: usize) -> u32 {
        self.columns | (self.rising >> row) as u32 | (self.falling >> (31 - row)) as u32
    }

    /// The board with one more queen, if her square is safe. Her row must be empty.
    pub fn with(self, row: usize, column: usize) -> Option<Board> {
        (self.attacked(row) >> column & 1 == 0).then_some(Board {
            columns: self.columns | 1 << column,
            rising: self.rising | 1 << (row + column),
            falling: self.falling | 1 << (31 - row + column),
        })
    }
}

/// A part of the search.
#[derive(Clone)]
pub struct Job {
    pub n: usize,
    /// The empty rows, bit r for row r.
    pub rows: u32,
    /// How many placements each completion stands for.
    pub weight: u64,
    pub boards: Vec<Board>,
}

impl Job {
    /// The columns that are empty on at least one board.
    pub fn columns(&self) -> u32 {
        let all = (1 << self.n) - 1;
        all & !self
            .boards
            .iter()
            .fold(all, |full, board| full & board.columns)
    }

    /// The lines in `mask`, from the middle outwards. A central queen attacks the most squares,
    /// so this order prunes soonest.
    pub fn middle_first(&self, mask: u32) -> Vec<usize> {
        let mut lines: Vec<usize> = (0..self.n).filter(|line| mask >> line & 1 == 1).collect();
        lines.sort_by_key(|line| (2 * line + 1).abs_diff(self.n));
        lines
    }

    /// Smaller jobs with the same total: one for each row where the next column's queen can stand.
    pub fn split(&self) -> Vec<Job> {
        let Some(&column) = self.middle_first(self.columns()).first() else {
            return vec![self.clone()];
        };
        let part = |rows, fill: &dyn Fn(Board) -> Option<Board>| Job {
            rows,
            boards: self.boards.iter().copied().filter_map(fill).collect(),
            ..*self
        };
        let has_queen = |board: &Board| board.columns >> column & 1 == 1;
        let mut parts = vec![part(self.rows, &|board| Some(board).filter(has_queen))];
        for row in self.middle_first(self.rows) {
            parts.push(part(self.rows ^ 1 << row, &|board| board.with(row, column)));
        }
        parts.retain(|part| !part.boards.is_empty());
        parts
    }
}
