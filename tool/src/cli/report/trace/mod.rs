//! A trace as text for the terminal, or as a Graphviz drawing.

mod counts;
pub mod dot;
mod outline;
mod repeats;
mod walks;

use std::io::{self, Write};

use bonsai::trace::model::{Calls, Kind, Node, Status};
use bonsai::trace::{Comparison, Trace};

use super::number::{grouped, grouped_count};
use super::text::printable;
use super::{BAD, FAINT, NOTICE, STRONG};

/// How the text begins.
pub const TITLE: &str = "Trace of ";

/// Writes the tree and its counts, beside those of another trace if there is a `comparison`.
pub fn write(
    out: &mut impl Write,
    trace: &Trace,
    comparison: Option<&Comparison>,
) -> io::Result<()> {
    writeln!(out, "{STRONG}{TITLE}{}{STRONG:#}", name(trace))?;
    if !trace.tree.is_empty() {
        writeln!(out)?;
        outline::write(out, trace)?;
        writeln!(out)?;
        if trace.kind == Kind::Marks {
            outline::write_legend(out)?;
        }
        if trace.capped {
            let (drawn, all) = (
                grouped(trace.tree.len() as u64),
                size(trace.kind, trace.counts.nodes, 0),
            );
            writeln!(
                out,
                "{FAINT}Drawn: {drawn} of {all}. A node with … has more children; --max-nodes draws more.{FAINT:#}"
            )?;
        }
        if trace.kind == Kind::Marks || trace.capped {
            writeln!(out)?;
        }
        match comparison {
            Some(comparison) => counts::write_comparison(out, trace, comparison)?,
            None => counts::write(out, trace)?,
        }
        repeats::write(out, trace)?;
    } else if let Some(comparison) = comparison {
        writeln!(out)?;
        counts::write_comparison(out, trace, comparison)?;
    }
    walks::write(out, trace)?;
    let has_notes = |calls: &Calls| calls.automatic || !calls.missed_undos.is_empty();
    if trace.message.is_some() || trace.calls.as_ref().is_some_and(has_notes) {
        writeln!(out)?;
    }
    write_notes(out, trace)?;
    write_ending(out, trace)?;
    if let Some(estimate) = &trace.estimate {
        super::estimate::write_briefly(out, estimate)?;
    }
    Ok(())
}

/// Says which function was chosen, and points out a missed undo.
pub fn write_notes(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let Some(calls) = &trace.calls else {
        return Ok(());
    };
    if calls.automatic {
        let traced = match &calls.functions[..] {
            [] => calls.function.clone(),
            several => several.join("` and `"),
        };
        write!(
            out,
            "The solution has no marks, so these are the calls of `{traced}`."
        )?;
        if !calls.others.is_empty() {
            write!(
                out,
                " --fn can also follow `{}`.",
                calls.others.join("`, `")
            )?;
        }
        writeln!(out)?;
    }
    for missed in &calls.missed_undos {
        writeln!(
            out,
            "{NOTICE}note:{NOTICE:#} {}",
            printable(&missed.message)
        )?;
    }
    Ok(())
}

/// Says why the run did not finish, unless it did.
pub fn write_ending(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let Some(message) = &trace.message else {
        return Ok(());
    };
    let note = if trace.tree.is_empty() && trace.walks.is_empty() {
        "Nothing was traced before that."
    } else {
        "This is the trace so far."
    };
    for line in message.lines() {
        writeln!(out, "{BAD}{}{BAD:#}", printable(line))?;
    }
    writeln!(out, "{note}")
}

/// `classic_queens on sample1, 61 nodes, 2 solutions`.
pub fn summary(trace: &Trace) -> String {
    match trace.counts.nodes {
        0 => name(trace),
        nodes => format!(
            "{}, {}",
            name(trace),
            size(trace.kind, nodes, trace.counts.solutions)
        ),
    }
}

/// `classic_queens on sample1`.
fn name(trace: &Trace) -> String {
    printable(&format!("{} on {}", trace.problem, trace.input))
}

/// `61 nodes, 2 solutions`, or `1 call`.
pub fn size(kind: Kind, nodes: u64, solutions: u64) -> String {
    let noun = match kind {
        Kind::Marks => "node",
        Kind::Calls => "call",
        Kind::Walks => "visit",
    };
    let nodes = grouped_count(nodes, noun);
    match solutions {
        0 => nodes,
        _ => format!("{nodes}, {}", grouped_count(solutions, "solution")),
    }
}

/// What the drawing has directly below a node, and what it leaves out there.
struct Below {
    children: Vec<usize>,
    hidden_nodes: u64,
    hidden_solutions: u64,
}

/// An entry for each node of the tree, and a last one whose children are the roots.
fn below(trace: &Trace) -> Vec<Below> {
    let entry = |hidden_nodes, hidden_solutions| Below {
        children: Vec::new(),
        hidden_nodes,
        hidden_solutions,
    };
    let mut below: Vec<Below> = (trace.tree.iter())
        .map(|node| {
            let own = u64::from(node.status == Status::Solution);
            entry(
                node.nodes.saturating_sub(1),
                node.solutions.saturating_sub(own),
            )
        })
        .chain([entry(trace.counts.nodes, trace.counts.solutions)])
        .collect();
    for (index, node) in trace.tree.iter().enumerate() {
        let parent = &mut below[node.parent.unwrap_or(trace.tree.len())];
        parent.children.push(index);
        parent.hidden_nodes = parent.hidden_nodes.saturating_sub(node.nodes);
        parent.hidden_solutions = parent.hidden_solutions.saturating_sub(node.solutions);
    }
    below
}

/// A node's label, and its result if it has one.
fn caption(node: &Node) -> String {
    printable(&match &node.result {
        Some(result) => format!("{} → {result}", node.label),
        None if node.panicked => format!("{} panicked", node.label),
        None => node.label.clone(),
    })
}
