//! Moves on a rectangular grid, without the bounds checks and casts.
//!
//! A [`Grid`] is only a shape. The contents stay in whatever `input!` read them into.
//!
//! ```
//! use algo::grid::Grid;
//!
//! let maze = [b"..#", b"#.#", b"#.."];
//! let steps = Grid::new(3, 3).distances([(0, 0)], |(row, column)| maze[row][column] == b'.');
//! assert_eq!(steps[2][2], Some(4));
//! ```

use crate::graph::bfs;

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A change of row and of column.
pub type Step = (isize, isize);

/// Up, left, right and down: reading order.
pub const SIDES: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// A king's eight moves, in reading order.
#[rustfmt::skip]
pub const KING: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A knight's eight moves, in reading order.
#[rustfmt::skip]
pub const KNIGHT: [Step; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The shape of a grid. It is `Copy`, and its iterators borrow nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The height.
    pub rows: usize,
    /// The width.
    pub columns: usize,
}

impl Grid {
    /// A grid of the given height and width. O(1).
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// Whether the cell lies on the grid. O(1).
    #[inline]
    pub fn contains(self, (row, column): Cell) -> bool {
        row < self.rows && column < self.columns
    }

    /// Every cell, in reading order. O(1) for each.
    ///
    /// ```
    /// assert!(algo::grid::Grid::new(2, 2).cells().eq([(0, 0), (0, 1), (1, 0), (1, 1)]));
    /// ```
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (row, column)))
    }

    /// The cell one step away, or `None` if that is off the grid. O(1).
    ///
    /// ```
    /// let grid = algo::grid::Grid::new(2, 3);
    /// assert_eq!(grid.step((0, 1), (1, -1)), Some((1, 0)));
    /// assert_eq!(grid.step((0, 1), (-1, 0)), None);
    /// ```
    #[inline]
    pub fn step(self, (row, column): Cell, (down, right): Step) -> Option<Cell> {
        let row = row.wrapping_add_signed(down);
        let column = column.wrapping_add_signed(right);
        self.contains((row, column)).then_some((row, column))
    }

    /// The cells that share a side with `cell`, in reading order. O(1).
    ///
    /// ```
    /// assert!(algo::grid::Grid::new(2, 3).neighbours((0, 1)).eq([(0, 0), (0, 2), (1, 1)]));
    /// ```
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.moves(cell, SIDES)
    }

    /// Where each of `steps` leads from `cell`, leaving out those that end off the grid. O(N).
    ///
    /// ```
    /// use algo::grid::{Grid, KNIGHT};
    ///
    /// assert!(Grid::new(8, 8).moves((0, 0), KNIGHT).eq([(1, 2), (2, 1)]));
    /// ```
    #[inline]
    pub fn moves<const N: usize>(self, cell: Cell, steps: [Step; N]) -> impl Iterator<Item = Cell> {
        (0..N).filter_map(move |index| self.step(cell, steps[index]))
    }

    /// The fewest side steps from any source to each cell, entering only cells that are `open`.
    ///
    /// Index the result by row, then column; `None` is out of reach. A source is at distance 0,
    /// open or not. O(cells + sources). For other moves, or for the path itself, use [`bfs`].
    ///
    /// # Panics
    ///
    /// If a source is off the grid.
    ///
    /// ```
    /// let steps = algo::grid::Grid::new(1, 4).distances([(0, 0)], |cell| cell != (0, 2));
    /// assert_eq!(steps, [[Some(0), Some(1), None, None]]);
    /// ```
    pub fn distances(
        self,
        sources: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
    ) -> Vec<Vec<Option<usize>>> {
        let Self { rows, columns } = self;
        let vertex = |cell: Cell| {
            assert!(self.contains(cell), "cell {cell:?} is off {self:?}");
            cell.0 * columns + cell.1
        };
        #[cfg(feature = "trace")]
        crate::observe::walks::next_bfs_on_grid(self);
        let reached = bfs(rows * columns, sources.into_iter().map(vertex), |from| {
            let around = self.neighbours((from / columns, from % columns));
            around.filter(|&cell| open(cell)).map(vertex)
        });
        let distance = |cell| reached.distance(vertex(cell));
        (0..rows)
            .map(|row| (0..columns).map(|column| distance((row, column))).collect())
            .collect()
    }
}
