//! The library's traversals and graph searches: each shape, and its orders beneath.

mod dot;
mod figures;

use std::io::{self, Write};

use bonsai::trace::Trace;
use bonsai::trace::model::{Order, Topology, Walk};

pub use self::dot::write as write_dot;
use crate::cli::report::number::grouped;
use crate::cli::report::text::printable;
use crate::cli::report::{FAINT, STRONG, count};

/// The most visits that are listed of an order.
const MAX_LISTED: usize = 60;

/// A walk, and how its vertices are named for the reader.
#[derive(Clone, Copy)]
struct Shown<'a> {
    walk: &'a Walk,
    first_vertex: u32,
    names: &'a [String],
}

fn shown(trace: &Trace) -> impl Iterator<Item = Shown<'_>> {
    let first_vertex = trace.first_vertex.unwrap_or(0);
    (trace.walks.iter()).map(move |walk| Shown {
        walk,
        first_vertex,
        names: &trace.vertex_names,
    })
}

impl Shown<'_> {
    fn name(self, vertex: usize) -> String {
        match self.walk.shape {
            Topology::Grid { columns, .. } => {
                format!("({},{})", vertex / columns, vertex % columns)
            }
            _ if vertex < self.names.len() => printable(&self.names[vertex]),
            _ => (vertex as u64 + u64::from(self.first_vertex)).to_string(),
        }
    }

    fn title(self) -> String {
        match self.walk.shape {
            Topology::BinaryTree { .. } => "Binary tree".to_owned(),
            Topology::Grid { rows, columns } => format!("Grid of {rows} × {columns}"),
            Topology::Graph {
                directed, vertices, ..
            } => {
                let kind = if directed { "Directed" } else { "Undirected" };
                let noun = if vertices == 1 { "vertex" } else { "vertices" };
                format!("{kind} graph of {} {noun}", grouped(vertices as u64))
            }
        }
    }

    /// The vertices in visiting order, or the first of them and their count.
    fn sequence(self, order: &Order) -> String {
        let listed = order.visits.iter().take(MAX_LISTED);
        let mut words: Vec<String> = listed.map(|visit| self.name(visit.vertex)).collect();
        if order.count == 0 {
            words.push("(no visits)".to_owned());
        } else if order.count > words.len() as u64 {
            words.push(format!("… ({} visits)", grouped(order.count)));
        }
        words.join(" ")
    }
}

pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    for shown in shown(trace) {
        let Walk { shape, orders, .. } = shown.walk;
        writeln!(out, "\n{STRONG}{}{STRONG:#}", shown.title())?;
        write_lines(out, figures::shape(shown))?;
        let width = orders.iter().map(|order| order.name.len()).max();
        let width = width.unwrap_or(0);
        for (index, order) in orders.iter().enumerate() {
            if index == 0 || !matches!(shape, Topology::BinaryTree { .. }) {
                writeln!(out)?;
            }
            let (name, sequence) = (&order.name, shown.sequence(order));
            writeln!(out, "{STRONG}{name:width$}{STRONG:#}  {sequence}")?;
            write_lines(out, figures::order(shown, order))?;
        }
    }
    for note in notes(trace) {
        writeln!(out, "\n{FAINT}{note}{FAINT:#}")?;
    }
    Ok(())
}

fn write_lines(out: &mut impl Write, lines: Vec<String>) -> io::Result<()> {
    (lines.iter()).try_for_each(|line| writeln!(out, "  {}", line.trim_end()))
}

/// What a reader could not tell from the drawings.
fn notes(trace: &Trace) -> Vec<String> {
    let has = |grid| (trace.walks.iter()).any(|w| matches!(w.shape, Topology::Grid { .. }) == grid);
    let mut notes = Vec::new();
    if let Some(omitted) = trace.omitted_orders {
        let orders = count(omitted.orders as usize, "more order");
        let visits = count(omitted.visits as usize, "visit");
        notes.push(format!("Not drawn: {orders}, with {visits}."));
    }
    if has(true) {
        notes.push("A cell is (row,column), counted from 0.".to_owned());
    }
    if trace.walks.iter().any(|walk| walk.by_closure) {
        notes.push(
            "A closure gave the edges of a `bfs`, so only those that it took are known.".to_owned(),
        );
    }
    if has(false) && trace.first_vertex.is_none() && trace.vertex_names.is_empty() {
        notes.push(
            "Vertices count from 0. If the input's count from 1, put `first_vertex = 1` in problem.toml."
                .to_owned(),
        );
    }
    notes
}
