//! Rung 4: forward checking. Keep the safe squares of every empty row, not just the next, and
//! back out as soon as a row or a column has none.

use algo::queens::MAX_N;

use crate::bitmasks::mirrored;

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub number: usize,
    safe: u32,
}

impl Row {
    /// This row, once `queen` (a single bit) stands in the row `other`.
    pub fn after(self, other: usize, queen: u32) -> Row {
        let distance = self.number.abs_diff(other);
        let safe = self.safe & !(queen | queen << distance | queen >> distance);
        Row { safe, ..self }
    }
}

/// The rows of an empty board, from the middle outwards: a central queen attacks the most.
pub fn empty_rows(n: usize) -> Vec<Row> {
    let safe = (1 << n) - 1;
    let mut rows: Vec<Row> = (0..n).map(|number| Row { number, safe }).collect();
    rows.sort_by_key(|row| (2 * row.number + 1).abs_diff(n));
    rows
}

pub fn count(n: usize, node: &mut impl FnMut()) -> u64 {
    let rows = empty_rows(n);
    mirrored(n, |queen| place(rows[0].number, queen, &rows[1..], node))
}

/// The ways to fill `rows`, in their order.
pub fn complete(rows: &[Row], node: &mut impl FnMut()) -> u64 {
    let Some((row, later)) = rows.split_first() else {
        return 1;
    };
    let (mut safe, mut found) = (row.safe, 0);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        found += place(row.number, queen, later, node);
    }
    found
}

/// The ways to fill `later`, once `queen` stands in the row `number`.
fn place(number: usize, queen: u32, later: &[Row], node: &mut impl FnMut()) -> u64 {
    node();
    let rows = &mut [Row::default(); MAX_N][..later.len()];
    let (mut least, mut columns) = (u32::MAX, 0);
    for (row, before) in rows.iter_mut().zip(later) {
        *row = before.after(number, queen);
        (least, columns) = (least.min(row.safe), columns | row.safe);
    }
    if least == 0 || (columns.count_ones() as usize) < rows.len() {
        return 0;
    }
    complete(rows, node)
}
