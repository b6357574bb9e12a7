//! Which lines of a board hold a queen.

/// One flag for each column, rising diagonal and falling diagonal.
#[derive(Clone, Debug)]
pub(super) struct Board {
    n: usize,
    taken: Vec<bool>,
}

impl Board {
    pub(super) fn new(n: usize) -> Self {
        let taken = vec![false; 5 * n];
        Self { n, taken }
    }

    pub(super) fn is_safe(&self, row: usize, column: usize) -> bool {
        let lines = self.lines(row, column);
        lines.iter().all(|&line| !self.taken[line])
    }

    /// Puts a queen on a safe square, or lifts the one that stands there.
    pub(super) fn toggle(&mut self, row: usize, column: usize) {
        for line in self.lines(row, column) {
            self.taken[line] ^= true;
        }
    }

    fn lines(&self, row: usize, column: usize) -> [usize; 3] {
        [column, self.n + row + column, 4 * self.n + row - column]
    }
}

/// Whether `columns` solves the board of size `columns.len()`. O(n).
///
/// A column off the board makes the answer `false`.
///
/// ```
/// assert!(algo::queens::is_valid(&[1, 3, 0, 2]));
/// assert!(!algo::queens::is_valid(&[1, 3, 2, 0]));
/// ```
pub fn is_valid(columns: &[usize]) -> bool {
    let mut board = Board::new(columns.len());
    for (row, &column) in columns.iter().enumerate() {
        if column >= columns.len() || !board.is_safe(row, column) {
            return false;
        }
        board.toggle(row, column);
    }
    true
}
