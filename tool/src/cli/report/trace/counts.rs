//! The table of a trace's counts at each depth.

use std::io::{self, Write};

use bonsai::trace::model::{Counts, Ended, Kind};
use bonsai::trace::{Comparison, Saving, Trace};

use super::size;
use crate::cli::report::STRONG;
use crate::cli::report::number::grouped;
use crate::cli::report::text::printable;

/// The most rows of depths. The last one then adds up all that are left.
const MAX_ROWS: usize = 40;

pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    type Column = (&'static str, fn(&Counts) -> u64);
    let mut columns: Vec<Column> = vec![(heading(trace.kind), |counts| counts.nodes)];
    if trace.kind != Kind::Calls {
        columns.push(("promising", |counts| counts.promising));
        columns.push(("pruned", |counts| counts.pruned));
    }
    if trace.kind != Kind::Calls || trace.counts.solutions > 0 {
        columns.push(("solutions", |counts| counts.solutions));
    }
    let headings = columns.iter().map(|column| column.0.to_owned()).collect();
    write_table(out, headings, [trace], |[counts]| {
        columns
            .iter()
            .map(|column| grouped(column.1(&counts)))
            .collect()
    })
}

/// Both traces' counts, and what the comparison concludes.
pub fn write_comparison(
    out: &mut impl Write,
    a: &Trace,
    comparison: &Comparison,
) -> io::Result<()> {
    let b = &comparison.other;
    for ((letter, trace), name) in [('A', a), ('B', b)].into_iter().zip(&comparison.names) {
        let cut = if trace.ended == Ended::Finished {
            ""
        } else {
            ", which did not finish"
        };
        writeln!(out, "{STRONG}{letter}{STRONG:#}: {}{cut}", printable(name))?;
    }
    writeln!(out)?;
    let headings = vec![
        format!("A {}", heading(a.kind)),
        format!("B {}", heading(b.kind)),
        "A − B".to_owned(),
        "A solutions".to_owned(),
        "B solutions".to_owned(),
    ];
    write_table(out, headings, [a, b], |[a, b]| {
        let sign = ["−", "", "+"][(a.nodes.cmp(&b.nodes) as isize + 1) as usize];
        let mut cells = [
            a.nodes,
            b.nodes,
            a.nodes.abs_diff(b.nodes),
            a.solutions,
            b.solutions,
        ]
        .map(grouped);
        cells[2].insert_str(0, sign);
        cells.into()
    })?;
    if let Some(Saving { by, nodes, percent }) = comparison.saving {
        let (smaller, larger) = [('A', 'B'), ('B', 'A')][by];
        let saved = size(a.kind, nodes, 0);
        writeln!(out, "\n{smaller} saves {saved}: {percent}% of {larger}'s.")?;
    }
    if let Some(caveat) = &comparison.caveat {
        writeln!(out, "{caveat}")?;
    }
    if let Some(obstacle) = &comparison.obstacle {
        writeln!(out, "\n{obstacle}")?;
    }
    Ok(())
}

fn heading(kind: Kind) -> &'static str {
    match kind {
        Kind::Marks => "checked",
        Kind::Calls => "calls",
        Kind::Walks => "visits",
    }
}

/// A row for each depth and one for the total, where `cells` turns the traces' counts into text.
fn write_table<const N: usize>(
    out: &mut impl Write,
    headings: Vec<String>,
    traces: [&Trace; N],
    cells: impl Fn([Counts; N]) -> Vec<String>,
) -> io::Result<()> {
    let depths = traces
        .iter()
        .map(|trace| trace.depths.len())
        .max()
        .unwrap_or(0);
    let mut rows = vec![("depth".to_owned(), headings)];
    for first in 0..depths.min(MAX_ROWS) {
        let (title, count) = match depths - first {
            left @ 2.. if first == MAX_ROWS - 1 => (format!("{first}–{}", depths - 1), left),
            _ => (first.to_string(), 1),
        };
        let sums = traces.map(|trace| trace.depths.iter().skip(first).take(count).copied().sum());
        rows.push((title, cells(sums)));
    }
    rows.push(("total".to_owned(), cells(traces.map(|trace| trace.counts))));

    let rows: Vec<Vec<String>> = rows
        .into_iter()
        .map(|(title, cells)| [vec![title], cells].concat())
        .collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    for (index, row) in rows.iter().enumerate() {
        let style = if index == 0 || index == rows.len() - 1 {
            STRONG
        } else {
            anstyle::Style::new()
        };
        let cells: Vec<String> = (row.iter().enumerate())
            .map(|(column, cell)| format!("{cell:>0$}", width(column)))
            .collect();
        writeln!(out, "{style}{}{style:#}", cells.join("  "))?;
    }
    Ok(())
}
