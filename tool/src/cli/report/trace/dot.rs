//! A trace in Graphviz's language.

use std::io::{self, Write};

use bonsai::trace::Trace;
use bonsai::trace::model::Status;

use super::{below, caption, size, summary};
use crate::cli::report::text::printable;

/// How the file begins.
pub const START: &str = "digraph trace {";

pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let mut title = summary(trace);
    if let Some(message) = &trace.message {
        title += &format!(". {message}");
    }
    writeln!(out, "{START}")?;
    writeln!(
        out,
        "  graph [label={}, labelloc=t, ordering=out, nodesep=0.12, fontname=Helvetica];",
        quoted(&title)
    )?;
    writeln!(
        out,
        "  node [fontname=Helvetica, width=0.4, height=0.4, margin=0.04];"
    )?;
    writeln!(out, "  edge [arrowhead=none, color=gray45];")?;
    if !trace.tree.is_empty() {
        write_tree(out, trace)?;
    }
    super::walks::write_dot(out, trace)?;
    writeln!(out, "}}")
}

fn write_tree(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    for (index, node) in trace.tree.iter().enumerate() {
        let (look, line) = match node.status {
            Status::Promising => ("shape=ellipse", ""),
            Status::Pruned => (
                "shape=box, style=dashed, color=firebrick, fontcolor=firebrick",
                " [style=dashed]",
            ),
            Status::Solution => ("shape=doubleoctagon, style=filled, fillcolor=palegreen", ""),
        };
        writeln!(
            out,
            "  n{index} [label={}, {look}];",
            quoted(&caption(node))
        )?;
        if let Some(parent) = node.parent {
            writeln!(out, "  n{parent} -> n{index}{line};")?;
        }
    }
    for (index, below) in below(trace).iter().enumerate() {
        if below.hidden_nodes > 0 {
            let size = size(trace.kind, below.hidden_nodes, below.hidden_solutions);
            let label = quoted(&format!("… {size}"));
            writeln!(
                out,
                "  more{index} [label={label}, shape=plaintext, fontcolor=gray35];"
            )?;
            if index < trace.tree.len() {
                writeln!(out, "  n{index} -> more{index} [style=dotted];")?;
            }
        }
    }
    Ok(())
}

/// A string that Graphviz shows as it is: it would expand both `\N` and `&lt;`.
pub fn quoted(text: &str) -> String {
    /// Older versions refuse a string of 16 KB.
    const MAX_CHARACTERS: usize = 1000;
    let text: String = printable(text).chars().take(MAX_CHARACTERS).collect();
    let text = text
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
        // Graphviz would copy these into an SVG, where XML forbids them.
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    format!("\"{text}\"")
}
