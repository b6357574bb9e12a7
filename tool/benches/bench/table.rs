//! Markdown tables that also line up in a terminal.

use std::array;

/// A column's heading, and the side that its cells keep to.
#[derive(Clone, Copy)]
pub enum Column {
    Left(&'static str),
    Right(&'static str),
}

/// Prints `rows` under the headings of `columns`.
pub fn print<const N: usize>(columns: [Column; N], rows: impl IntoIterator<Item = [String; N]>) {
    let headings = columns.map(|(Column::Left(text) | Column::Right(text))| text.to_owned());
    let mut lines: Vec<_> = [headings].into_iter().chain(rows).collect();
    let widths: [usize; N] = array::from_fn(|i| {
        let cells = lines.iter().map(|line| line[i].chars().count());
        cells.fold(3, usize::max)
    });
    let rule = array::from_fn(|i| match columns[i] {
        Column::Left(_) => "-".repeat(widths[i]),
        Column::Right(_) => "-".repeat(widths[i] - 1) + ":",
    });
    lines.insert(1, rule);
    for line in lines {
        let cells: [String; N] = array::from_fn(|i| match columns[i] {
            Column::Left(_) => format!("{:<1$}", line[i], widths[i]),
            Column::Right(_) => format!("{:>1$}", line[i], widths[i]),
        });
        println!("| {} |", cells.join(" | "));
    }
}
