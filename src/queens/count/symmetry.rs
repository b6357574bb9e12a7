//! Searching an eighth of the tree.
//!
//! A board has eight symmetries: four turns, each with or without a mirror. All of them map the
//! central rows and columns, the cross, onto themselves. So the ways to fill the cross fall into
//! classes whose members have equally many completions, and one member can stand for its class.
//!
//! ```text
//! . . Q + . .
//! . . + + . .
//! + + + + + Q     a filled cross for n = 6
//! Q + + + + +
//! . . + + . .
//! . . + Q . .
//! ```

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

use super::job::{Board, Job};

/// A row and a column.
type Square = (usize, usize);

/// The whole search for `n` queens, with the cross filled.
pub fn jobs(n: usize) -> Vec<Job> {
    let mut groups = BTreeMap::<_, Vec<Board>>::new();
    fill(
        n,
        Board::default(),
        &mut Vec::new(),
        &mut |board, queens| {
            if let Some(weight) = weight(n, queens) {
                let rows = ((1 << n) - 1) ^ rows(queens.iter().copied());
                groups.entry((rows, weight)).or_default().push(board);
            }
        },
    );
    let job = |((rows, weight), boards)| Job {
        n,
        rows,
        weight,
        boards,
    };
    groups.into_iter().map(job).collect()
}

/// The numbers of the cross's rows, which are also those of its columns.
fn cross(n: usize, queens: &[Square]) -> Range<usize> {
    // A queen on the very centre looks the same under every symmetry, so the cross widens.
    let widen = usize::from(n % 2 == 1 && queens.first() == Some(&(n / 2, n / 2)));
    (n.saturating_sub(1) / 2).saturating_sub(widen)..n.min(n / 2 + 1 + widen)
}

/// Calls `found` with each way to put a queen on every line of the cross.
fn fill(
    n: usize,
    board: Board,
    queens: &mut Vec<Square>,
    found: &mut impl FnMut(Board, &[Square]),
) {
    let full = rows(queens.iter().copied());
    let row = cross(n, queens).find(|row| full >> row & 1 == 0);
    let column = cross(n, queens).find(|column| board.columns >> column & 1 == 0);
    for place in 0..n {
        let (row, column) = match (row, column) {
            (Some(row), _) => (row, place),
            (None, Some(column)) => (place, column),
            (None, None) => break,
        };
        if let Some(next) = board.with(row, column).filter(|_| full >> row & 1 == 0) {
            queens.push((row, column));
            fill(n, next, queens, found);
            queens.pop();
        }
    }
    if row.or(column).is_none() {
        found(board, queens);
    }
}

/// The size of the queens' class, if they are its least member and so stand for it.
fn weight(n: usize, queens: &[Square]) -> Option<u64> {
    let image = |symmetry: u8| {
        queens.iter().map(move |&(row, column)| {
            let row = if symmetry & 1 == 0 { row } else { n - 1 - row };
            let column = if symmetry & 2 == 0 {
                column
            } else {
                n - 1 - column
            };
            if symmetry & 4 == 0 {
                (row, column)
            } else {
                (column, row)
            }
        })
    };
    // Filled rows near the middle prune best, and equal rows make for few, large jobs.
    let off_centre = |symmetry| -> usize {
        let distances = image(symmetry).map(|(row, _)| (2 * row + 1).abs_diff(n));
        distances.map(|distance| distance * distance).sum()
    };
    // Only swapping rows for columns changes that sum.
    let sums = [off_centre(0), off_centre(4)];
    // With the rows equal, compare the columns from the top down.
    let columns = |symmetry| {
        let mut by_row = [0; 32];
        image(symmetry).for_each(|(row, column)| by_row[row] = column as u8);
        by_row
    };
    let mut unchanged = 1;
    for symmetry in (1..8).rev() {
        let by_rows = (sums[usize::from(symmetry / 4)].cmp(&sums[0]))
            .then_with(|| rows(image(symmetry)).cmp(&rows(image(0))));
        match by_rows.then_with(|| columns(symmetry).cmp(&columns(0))) {
            Ordering::Less => return None,
            Ordering::Equal => unchanged += 1,
            Ordering::Greater => {}
        }
    }
    Some(8 / unchanged)
}

fn rows(queens: impl Iterator<Item = Square>) -> u32 {
    queens.fold(0, |rows, (row, _)| rows | 1 << row)
}
