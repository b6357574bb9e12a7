//! The state at a node, as text for the tool to take apart. The first line names its kind.

use std::fmt::{Display, Write};

use super::{tree, write_short};

/// The most bytes of a text state that are kept.
const TEXT_BYTES: usize = 4096;
/// The most bytes of a grid's cell that are kept.
const CELL_BYTES: usize = 16;
/// The most rows and columns that a board can have and still be drawn.
const MAX_SIDE: usize = 100;

/// Stands in for [`crate::backtrack::show`].
pub fn text<T: Display>(text: impl FnOnce() -> T) {
    tree::state(|out| {
        out.push_str("text\n");
        write_short(out, format_args!("{}", text()), TEXT_BYTES);
    });
}

/// Stands in for [`crate::backtrack::show_queens`].
pub fn queens(n: usize, squares: impl IntoIterator<Item = (usize, usize)>) {
    board(n, n, |out| {
        let _ = write!(out, "queens\n{n}");
        for (row, column) in squares.into_iter().take(n * n) {
            let _ = write!(out, " {row} {column}");
        }
    });
}

/// Stands in for [`crate::backtrack::show_grid`]; `box_side` is 0 for a grid with no boxes.
pub fn grid<T: Display>(
    rows: usize,
    columns: usize,
    box_side: usize,
    mut cell: impl FnMut(usize, usize) -> T,
) {
    board(rows, columns, |out| {
        let _ = write!(out, "grid\n{box_side}");
        let mut text = String::new();
        for row in 0..rows {
            for column in 0..columns {
                text.clear();
                write_short(&mut text, format_args!("{}", cell(row, column)), CELL_BYTES);
                out.push(if column == 0 { '\n' } else { '\t' });
                out.extend(text.chars().map(|c| if c.is_control() { ' ' } else { c }));
            }
        }
    });
}

/// Stands in for [`crate::backtrack::show_try`].
pub fn tried(row: usize, column: usize, cell: impl Display) {
    tree::tried(row, column, |out| {
        write_short(out, format_args!("{cell}"), CELL_BYTES)
    });
}

fn board(rows: usize, columns: usize, write: impl FnOnce(&mut String)) {
    tree::state(|out| {
        if rows.max(columns) <= MAX_SIDE {
            write(out);
        } else {
            let _ = write!(
                out,
                "text\nA board of {rows} × {columns} is too large to draw."
            );
        }
    });
}
