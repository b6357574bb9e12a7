//! The search tree as indented lines.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use bonsai::trace::Trace;
use bonsai::trace::model::Status;
use unicode_width::UnicodeWidthStr;

use super::{Below, below, caption, size};
use crate::cli::report::{FAINT, GOOD};

/// Below this depth, lines give their depth as a number and are indented no further.
const MAX_INDENT: usize = 24;
/// The width after which a line of pruned nodes only counts the rest.
const PRUNED_WIDTH: usize = 72;

enum Line {
    Node(usize),
    Pruned(Vec<usize>),
}

pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let below = below(trace);
    // For each depth on the way to the current line, the lines still to come, last first.
    let mut pending = vec![lines(trace, &below[trace.tree.len()])];
    while let Some(siblings) = pending.last_mut() {
        let Some(line) = siblings.pop() else {
            pending.pop();
            continue;
        };
        write!(out, "{FAINT}{}{FAINT:#}", indent(&pending[1..]))?;
        match line {
            Line::Node(index) => {
                let node = &trace.tree[index];
                write!(out, "{}", marked(node.status, &caption(node)))?;
                if node.nodes > 1 {
                    let size = size(trace.kind, node.nodes, node.solutions);
                    let more = if below[index].hidden_nodes > 0 {
                        " …"
                    } else {
                        ""
                    };
                    write!(out, "  {FAINT}({size}){more}{FAINT:#}")?;
                }
                pending.push(lines(trace, &below[index]));
            }
            Line::Pruned(nodes) => write_pruned(out, trace, &nodes)?,
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn write_legend(out: &mut impl Write) -> io::Result<()> {
    let promising = marked(Status::Promising, "promising");
    let pruned = marked(Status::Pruned, "pruned");
    writeln!(
        out,
        "{promising}  {pruned}  {}",
        marked(Status::Solution, "solution")
    )
}

/// The lines directly below a node, last first.
fn lines(trace: &Trace, below: &Below) -> Vec<Line> {
    let (pruned, others): (Vec<usize>, Vec<usize>) =
        (below.children.iter()).partition(|&&child| trace.tree[child].status == Status::Pruned);
    let pruned = (!pruned.is_empty()).then_some(Line::Pruned(pruned));
    let lines = pruned.into_iter().chain(others.into_iter().map(Line::Node));
    lines.rev().collect()
}

fn indent(pending: &[Vec<Line>]) -> String {
    let Some((own, above)) = pending.split_last() else {
        return String::new();
    };
    let rail = |rest: &Vec<Line>| if rest.is_empty() { "   " } else { "│  " };
    let rails: String = above.iter().take(MAX_INDENT).map(rail).collect();
    match pending.len() {
        depth if depth > MAX_INDENT => format!("{rails}depth {depth}: "),
        _ if own.is_empty() => rails + "└─ ",
        _ => rails + "├─ ",
    }
}

fn write_pruned(out: &mut impl Write, trace: &Trace, nodes: &[usize]) -> io::Result<()> {
    let mut width = 0;
    for (shown, &index) in nodes.iter().enumerate() {
        let label = caption(&trace.tree[index]);
        width += "  × ".width() + label.width();
        if shown > 0 && width > PRUNED_WIDTH {
            return write!(out, "  {FAINT}and {} more{FAINT:#}", nodes.len() - shown);
        }
        let gap = if shown == 0 { "" } else { "  " };
        write!(out, "{gap}{}", marked(Status::Pruned, &label))?;
    }
    Ok(())
}

fn marked(status: Status, label: &str) -> String {
    let (symbol, style) = match status {
        Status::Promising => ('○', Style::new()),
        Status::Pruned => ('×', AnsiColor::Red.on_default()),
        Status::Solution => ('★', GOOD),
    };
    format!("{style}{symbol} {label}{style:#}")
}
