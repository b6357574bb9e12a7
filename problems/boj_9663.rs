//! N-Queen. Count the ways to place n ≤ 14 queens on an n×n board with none attacking another.
//!
//! Idea: fill the rows from the top, as `classic_queens` does, with three improvements.
//!
//! 1. Keep the attacked squares of the next row in bitmasks, bit c for column c. One row down, a
//!    column's attack stays where it is and a diagonal's moves one bit, so the safe squares come
//!    from a few instructions, and an attacked square is never even tried.
//!
//!    ```text
//!    . Q . . .
//!    l c r . .     c: `columns`
//!    . c . r .     l: `left`, which moves towards bit 0 and falls off the board
//!    . c . . r     r: `right`, which moves the other way
//!    ```
//!
//! 2. A queen that leaves the next row no safe square is not promising.
//! 3. The mirror image of a solution is a solution. So try only the left half of the first row
//!    and count each result twice. The middle column of an odd board is its own mirror image,
//!    and counts once.
//!
//! Cost: O(1) for each node, O(n!) nodes, and O(n) memory.
//!
//! `algo::queens::count` takes the same search much further: see docs/queens.md.

use algo::backtrack::{branch, search, show_queens, solution, Promising};
use proconio::input;

/// What the queens so far do to the next row.
#[derive(Clone, Copy, Default)]
struct Row {
    /// Every square of the row.
    all: u32,
    /// The squares attacked from straight above.
    columns: u32,
    /// The squares attacked along a diagonal that runs down and to the left.
    left: u32,
    /// The squares attacked along a diagonal that runs down and to the right.
    right: u32,
}

impl Row {
    fn safe(self) -> u32 {
        self.all & !(self.columns | self.left | self.right)
    }

    /// The row below, once this one has a queen on the single bit `queen`.
    fn below(self, queen: u32) -> Row {
        Row {
            all: self.all,
            columns: self.columns | queen,
            left: (self.left | queen) >> 1,
            right: (self.right | queen) << 1,
        }
    }
}

/// Shows a trace the queens above `row`. The masks forget where those stand, so `placed` has their
/// columns, five bits each and the newest last. Nothing else reads it, so an ordinary build drops it.
fn show_board(row: Row, placed: u128) {
    let columns = (0..row.columns.count_ones()).rev();
    let columns = columns.map(|age| (placed >> (5 * age)) as usize % 32);
    show_queens(row.all.count_ones() as usize, columns.enumerate());
}

/// Counts the ways to finish the board with this row's queen on one of the `candidates`.
fn count(row: Row, mut candidates: u32, placed: u128) -> u64 {
    let mut ways = 0;
    while candidates != 0 {
        let column = candidates.trailing_zeros();
        candidates &= candidates - 1; // Clears the lowest bit.
        let next = row.below(1 << column);
        let full = next.columns == next.all;
        if let Promising(_node) = branch(column, full || next.safe() != 0) {
            let placed = placed << 5 | u128::from(column);
            show_board(next, placed);
            if full {
                solution();
                ways += 1;
            } else {
                ways += count(next, next.safe(), placed);
            }
        }
    }
    ways
}

fn main() {
    input! { n: u32 }
    let top = Row {
        all: (1 << n) - 1,
        ..Row::default()
    };
    let left_half = (1 << (n / 2)) - 1;
    let middle = if n % 2 == 1 { 1 << (n / 2) } else { 0 };
    let ways = search(|| {
        show_board(top, 0);
        2 * count(top, left_half, 0) + count(top, middle, 0)
    });
    println!("{ways}");
}
