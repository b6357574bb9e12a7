//! Walks in Graphviz's language: a copy of the shape for each order, with its visits numbered.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::{self, Write};

use bonsai::trace::Trace;
use bonsai::trace::model::{Order, Topology};

use super::{Shown, notes, shown};
use crate::cli::report::trace::dot::quoted;

pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let orders = shown(trace).flat_map(|shown| shown.walk.orders.iter().map(move |o| (shown, o)));
    for (index, (shown, order)) in orders.enumerate() {
        let mut title = format!("{}: {}", order.name, shown.sequence(order));
        if shown.walk.capped {
            title += "; drawn in part";
        }
        writeln!(out, "  subgraph cluster_{index} {{")?;
        writeln!(out, "    label={};", quoted(&title))?;
        write_order(out, &format!("w{index}_"), shown, order)?;
        writeln!(out, "  }}")?;
    }
    for (index, note) in notes(trace).iter().enumerate() {
        writeln!(
            out,
            "  note{index} [label={}, shape=plaintext];",
            quoted(note)
        )?;
    }
    Ok(())
}

fn write_order(out: &mut impl Write, id: &str, shown: Shown, order: &Order) -> io::Result<()> {
    let steps = || (order.visits.iter()).filter_map(|visit| Some([visit.from?, visit.vertex]));
    let mut vertices: BTreeSet<usize> = order.visits.iter().map(|visit| visit.vertex).collect();
    let (edges, directed): (Vec<([usize; 2], &str)>, bool) = match &shown.walk.shape {
        Topology::BinaryTree {
            root,
            vertices: nodes,
        } => {
            vertices = root.iter().copied().collect();
            let links = nodes.iter().flat_map(|node| {
                [(node.left, ", tailport=sw"), (node.right, ", tailport=se")]
                    .map(|(child, side)| Some(([node.id, child?], side)))
            });
            (links.flatten().collect(), false)
        }
        Topology::Graph {
            directed, edges, ..
        } => (edges.iter().map(|&e| (e, "")).collect(), *directed),
        Topology::Grid { .. } => (steps().map(|edge| (edge, "")).collect(), true),
    };
    vertices.extend(edges.iter().flat_map(|(ends, _)| ends));

    let ranks: HashMap<usize, usize> = order.visits.iter().map(|v| v.vertex).zip(1..).collect();
    for vertex in vertices {
        let name = quoted(&shown.name(vertex));
        let name = name[1..name.len() - 1].to_owned();
        let (label, style) = match ranks.get(&vertex) {
            Some(rank) => (format!("{name}\\n#{rank}"), "filled, fillcolor=lightblue"),
            None => (name, "dashed"),
        };
        writeln!(out, "    {id}{vertex} [label=\"{label}\", style={style}];")?;
    }
    let taken: HashSet<[usize; 2]> = steps().collect();
    let head = if directed { "normal" } else { "none" };
    for ([mut from, mut to], side) in edges {
        // Graphviz draws an edge downwards, so the search's start ends up on top.
        if !directed && taken.contains(&[to, from]) {
            (from, to) = (to, from);
        }
        let style = match (taken.contains(&[from, to]), ranks.contains_key(&to)) {
            (true, _) => "bold",
            (false, true) => "dashed, constraint=false",
            (false, false) => "dashed",
        };
        writeln!(
            out,
            "    {id}{from} -> {id}{to} [arrowhead={head}, style={style}{side}];"
        )?;
    }
    Ok(())
}
