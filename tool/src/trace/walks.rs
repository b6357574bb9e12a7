//! Reading the library's traversals and graph searches from a journal.
//!
//! `src/observe/walks.rs` lists the records.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};

use super::journal::Journal;
use super::model::{Kind, OmittedOrders, Order, Topology, Trace, Visit, Walk};

/// Adds the journal's walks to `trace`. If it has no search tree, their visits are its nodes.
pub fn add(journal: &Journal, trace: &mut Trace) -> Result<()> {
    let mut visits: HashMap<u64, Vec<Visit>> = HashMap::new();
    for record in journal.tagged("visit") {
        let [order, vertex, from] = record.first();
        visits.entry(order).or_default().push(Visit {
            vertex: vertex as usize,
            from: (from as usize).checked_sub(1),
        });
    }
    for record in journal.records() {
        match record.tag {
            "shape" => trace.walks.push(Walk {
                shape: serde_json::from_str(record.text).context("cannot read the recording")?,
                capped: record.first() != [0],
                by_closure: record.first::<2>()[1] != 0,
                orders: Vec::new(),
            }),
            "order" => {
                let [id, walk, count] = record.first();
                let walk = trace.walks.get_mut(walk as usize);
                walk.context("cannot read the recording")?
                    .orders
                    .push(Order {
                        name: record.text.to_owned(),
                        count,
                        visits: visits.remove(&id).unwrap_or_default(),
                    });
            }
            "omitted" => {
                let [orders, visits] = record.first();
                trace.omitted_orders = Some(OmittedOrders { orders, visits });
            }
            _ => {}
        }
    }
    trace.walks = trace.walks.drain(..).flat_map(by_walls).collect();
    trace.walks.iter_mut().for_each(complete);

    if trace.kind == Kind::Marks && trace.counts.nodes == 0 && !trace.walks.is_empty() {
        let orders = trace.walks.iter().flat_map(|walk| &walk.orders);
        let omitted = trace.omitted_orders.map(|omitted| omitted.visits);
        trace.kind = Kind::Walks;
        trace.counts.nodes = orders.map(|order| order.count).chain(omitted).sum();
        trace.counts.promising = trace.counts.nodes;
        trace.capped = omitted.is_some() || trace.walks.iter().any(|walk| walk.capped);
    }
    Ok(())
}

/// Only a grid's size is recorded, and its open cells are those that a search reached.
/// So searches share a walk only if they are known to have reached the same cells.
fn by_walls(mut walk: Walk) -> Vec<Walk> {
    if !matches!(walk.shape, Topology::Grid { .. }) {
        return vec![walk];
    }
    let cells = |order: &Order| {
        let cells = BTreeSet::from_iter(order.visits.iter().map(|visit| visit.vertex));
        (order.count == order.visits.len() as u64).then_some(cells)
    };
    let mut walks: Vec<Walk> = Vec::new();
    for order in std::mem::take(&mut walk.orders) {
        let reached = cells(&order);
        let is_alike = |walk: &&mut Walk| reached.is_some() && cells(&walk.orders[0]) == reached;
        match walks.iter_mut().find(is_alike) {
            Some(alike) => alike.orders.push(order),
            None => walks.push(Walk {
                orders: vec![order],
                ..walk.clone()
            }),
        }
    }
    walks
}

/// Works out what the program need not record, since the shape and the visits tell each other.
fn complete(walk: &mut Walk) {
    let visits = walk.orders.iter_mut().flat_map(|order| &mut order.visits);
    match &mut walk.shape {
        Topology::BinaryTree { vertices, .. } => {
            let parents: HashMap<usize, usize> = (vertices.iter())
                .flat_map(|parent| [parent.left, parent.right].map(|c| Some((c?, parent.id))))
                .flatten()
                .collect();
            visits.for_each(|visit| visit.from = parents.get(&visit.vertex).copied());
        }
        Topology::Graph { edges, .. } if walk.capped => {
            edges.extend(visits.filter_map(|visit| Some([visit.from?, visit.vertex])));
            edges.sort_unstable();
            edges.dedup();
        }
        _ => {}
    }
    walk.capped |= (walk.orders.iter()).any(|order| order.count > order.visits.len() as u64);
}
