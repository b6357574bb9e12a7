//! Every placement, one at a time.

use super::board::Board;

/// Every placement of `n` queens, in lexicographic order.
///
/// The search goes only as far as the iterator is read. Reading all of it takes O(n · n!) time
/// at worst, and O(n) memory.
///
/// ```
/// let all: Vec<_> = algo::queens::placements(4).collect();
/// assert_eq!(all, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// ```
pub fn placements(n: usize) -> Placements {
    Placements {
        n,
        board: Board::new(n),
        columns: Vec::with_capacity(n),
        resume: Some(0),
    }
}

/// The iterator of [`placements`].
#[derive(Clone, Debug)]
pub struct Placements {
    n: usize,
    board: Board,
    columns: Vec<usize>,
    /// The first column not yet tried in the next row; `None` once the search is over.
    resume: Option<usize>,
}

impl Placements {
    fn backtrack(&mut self) {
        self.resume = self.columns.pop().map(|column| {
            self.board.toggle(self.columns.len(), column);
            column + 1
        });
    }
}

impl Iterator for Placements {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        loop {
            let first = self.resume?;
            let row = self.columns.len();
            if row == self.n {
                let placement = self.columns.clone();
                self.backtrack();
                return Some(placement);
            }
            match (first..self.n).find(|&column| self.board.is_safe(row, column)) {
                Some(column) => {
                    self.board.toggle(row, column);
                    self.columns.push(column);
                    self.resume = Some(0);
                }
                None => self.backtrack(),
            }
        }
    }
}
