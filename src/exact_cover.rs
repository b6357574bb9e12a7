//! Exact cover, by Knuth's Algorithm X on dancing links.
//!
//! A *column* is a need, and a *row* is a choice that meets some needs. A *cover* is a set of rows
//! that meets each primary column exactly once, and each secondary column at most once.
//!
//! The search carries the [marks](crate::backtrack), so `bonsai trace` and `bonsai estimate` see
//! it. It recurses once for each row of a cover.
//!
//! ```
//! use algo::exact_cover::ExactCover;
//!
//! // Dominoes on a 2 × 2 board, whose squares are the columns 0 to 3.
//! let mut tiling = ExactCover::new(4, 0);
//! tiling.add_row("top", [0, 1]);
//! tiling.add_row("bottom", [2, 3]);
//! tiling.add_row("left", [0, 2]);
//! tiling.add_row("right", [1, 3]);
//! assert_eq!(tiling.count(), 2);
//! assert_eq!(tiling.first(), Some(vec!["top", "bottom"]));
//! ```

use std::fmt::Debug;
use std::ops::{ControlFlow, Range};

use crate::backtrack::{branch, search, show, solution, Promising};

/// The columns and rows of a problem. Each row has a label, which a cover and a trace call it by.
#[derive(Clone, Debug)]
pub struct ExactCover<T> {
    /// A ring of the primary columns still to be met, headed by the index after the last column.
    open: Rings,
    /// A ring for each column, of its entries in the rows still possible. Entry c heads column c.
    entries: Rings,
    /// How many entries each column's ring has, apart from its head.
    sizes: Vec<usize>,
    /// The row and the column of each entry. A head has no row.
    places: Vec<(usize, usize)>,
    /// Each row's label and entries.
    rows: Vec<(T, Range<usize>)>,
}

impl<T: Clone + Debug> ExactCover<T> {
    /// A problem with no rows. The primary columns count from 0, and the secondary ones follow.
    /// O(columns).
    pub fn new(primary: usize, secondary: usize) -> Self {
        let columns = primary + secondary;
        let mut open = Rings::singles(columns + 1);
        (0..primary).for_each(|column| open.append(columns, column));
        Self {
            open,
            entries: Rings::singles(columns),
            sizes: vec![0; columns],
            places: (0..columns).map(|column| (usize::MAX, column)).collect(),
            rows: Vec::new(),
        }
    }

    /// Adds a row that meets `columns`. One with no primary column is in no cover. O(its columns).
    ///
    /// # Panics
    ///
    /// If a column does not exist, or is named twice.
    pub fn add_row(&mut self, label: T, columns: impl IntoIterator<Item = usize>) {
        let first = self.places.len();
        for column in columns {
            assert!(column < self.sizes.len(), "there is no column {column}");
            let is_new = self.entries.links[column].0 < first;
            assert!(is_new, "row {label:?} names column {column} twice");
            let entry = self.places.len();
            self.entries.links.push((entry, entry));
            self.entries.append(column, entry);
            self.places.push((self.rows.len(), column));
            self.sizes[column] += 1;
        }
        self.rows.push((label, first..self.places.len()));
    }

    /// Gives `visit` the labels of each cover, until it breaks with a value, which is returned.
    ///
    /// Exponential at worst. The problem is left as it was, so it can be solved again.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let mut problem = algo::exact_cover::ExactCover::new(2, 0);
    /// problem.add_row('a', [0]);
    /// problem.add_row('b', [1]);
    /// problem.add_row('c', [0, 1]);
    /// let single = problem.solve(|rows| match rows {
    ///     [row] => ControlFlow::Break(*row),
    ///     _ => ControlFlow::Continue(()),
    /// });
    /// assert_eq!(single, Some('c'));
    /// ```
    pub fn solve<B>(&mut self, mut visit: impl FnMut(&[T]) -> ControlFlow<B>) -> Option<B> {
        search(|| self.extend(self.scarcest(), &mut Vec::new(), &mut visit))
    }

    /// The labels of one cover, if there is any. Exponential at worst.
    pub fn first(&mut self) -> Option<Vec<T>> {
        self.solve(|rows| ControlFlow::Break(rows.to_vec()))
    }

    /// The number of covers, found one by one. Exponential at worst.
    pub fn count(&mut self) -> u64 {
        let mut covers = 0;
        self.solve::<()>(|_| {
            covers += 1;
            ControlFlow::Continue(())
        });
        covers
    }

    /// Tries each row that meets `column`. With no column left, `chosen` is a cover.
    fn extend<B>(
        &mut self,
        column: Option<usize>,
        chosen: &mut Vec<T>,
        visit: &mut impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> Option<B> {
        show(|| format!("{chosen:?}"));
        let Some(column) = column else {
            solution();
            return match visit(chosen) {
                ControlFlow::Break(value) => Some(value),
                ControlFlow::Continue(()) => None,
            };
        };
        let mut found = None;
        self.cover(column);
        let mut entry = self.entries.next(column);
        while entry != column && found.is_none() {
            for other in self.row_of(entry).filter(|&other| other != entry) {
                self.cover(self.places[other].1);
            }
            let next = self.scarcest();
            let is_stuck = next.is_some_and(|next| self.sizes[next] == 0);
            let label = self.rows[self.places[entry].0].0.clone();
            if let Promising(_node) = branch(&label, !is_stuck) {
                chosen.push(label);
                found = self.extend(next, chosen, visit);
                chosen.pop();
            }
            for other in self.row_of(entry).filter(|&other| other != entry).rev() {
                self.uncover(self.places[other].1);
            }
            entry = self.entries.next(entry);
        }
        self.uncover(column);
        found
    }

    /// The open column with the fewest rows, which keeps the tree narrow.
    fn scarcest(&self) -> Option<usize> {
        let head = self.sizes.len();
        let after = |&column: &usize| Some(self.open.next(column)).filter(|&next| next != head);
        std::iter::successors(after(&head), after).min_by_key(|&column| self.sizes[column])
    }

    /// All the entries of an entry's row.
    fn row_of(&self, entry: usize) -> Range<usize> {
        self.rows[self.places[entry].0].1.clone()
    }

    /// Closes a column, and takes its rows out of every other column.
    fn cover(&mut self, column: usize) {
        self.open.unlink(column);
        let mut entry = self.entries.next(column);
        while entry != column {
            for other in self.row_of(entry).filter(|&other| other != entry) {
                self.entries.unlink(other);
                self.sizes[self.places[other].1] -= 1;
            }
            entry = self.entries.next(entry);
        }
    }

    /// Undoes the latest `cover`, last row first.
    fn uncover(&mut self, column: usize) {
        let mut entry = self.entries.previous(column);
        while entry != column {
            for other in self.row_of(entry).filter(|&other| other != entry) {
                self.entries.relink(other);
                self.sizes[self.places[other].1] += 1;
            }
            entry = self.entries.previous(entry);
        }
        self.open.relink(column);
    }
}

/// Circular doubly linked lists. An unlinked item keeps its own links, and so can dance back in.
#[derive(Clone, Debug)]
struct Rings {
    /// The previous and the next of each item.
    links: Vec<(usize, usize)>,
}

impl Rings {
    fn singles(n: usize) -> Self {
        let links = (0..n).map(|item| (item, item)).collect();
        Self { links }
    }

    #[inline]
    fn previous(&self, item: usize) -> usize {
        self.links[item].0
    }

    #[inline]
    fn next(&self, item: usize) -> usize {
        self.links[item].1
    }

    fn append(&mut self, head: usize, item: usize) {
        self.links[item] = (self.previous(head), head);
        self.relink(item);
    }

    #[inline]
    fn unlink(&mut self, item: usize) {
        let (previous, next) = self.links[item];
        self.links[previous].1 = next;
        self.links[next].0 = previous;
    }

    #[inline]
    fn relink(&mut self, item: usize) {
        let (previous, next) = self.links[item];
        self.links[previous].1 = item;
        self.links[next].0 = item;
    }
}
