// What a reader must know before trusting the drawing.

import { counted, grouped } from "./dom.js";

/** @import { Trace, Walk } from "./model.d.ts" */

/** @typedef {{text: string, node?: number | null}} Notice about a node of the tree, if it has one */

const ENDINGS = { panicked: "panicked", crashed: "crashed", timed_out: "ran out of time" };

/** @type {(trace: Trace) => boolean} */
export const isEmpty = (trace) => trace.tree.length === 0 && trace.walks.length === 0;

/** How a run falls short of a whole drawing. @type {(trace: Trace, name: string) => Notice[]} */
export function runNotices(trace, name) {
  const lines = [];
  if (trace.ended !== "finished") {
    const outcome = isEmpty(trace)
      ? ". Nothing was traced before that."
      : ", so this is the trace so far.";
    const node = trace.tree.findIndex(({ panicked }) => panicked);
    lines.push({
      text: `${name} ${ENDINGS[trace.ended]}${outcome}\n${trace.message ?? ""}`.trim(),
      node: node < 0 ? null : node,
    });
  }
  if (trace.kind !== "walks" && trace.capped && trace.tree.length < trace.nodes) {
    const all = counted(trace.nodes, trace.kind === "calls" ? "call" : "node");
    lines.push({
      text: `The drawing of ${name} has ${grouped(trace.tree.length)} of its ${all}. The counts cover them all.`,
    });
  }
  return lines;
}

/** @type {(trace: Trace) => Notice[]} */
export const undoNotices = ({ calls }) =>
  (calls?.missed_undos ?? []).map(({ message, node }) => ({ text: message, node }));

/** @type {(trace: Trace, walk: Walk) => Notice[]} */
export function walkNotices(trace, { shape, capped, by_closure, orders }) {
  const lines = [];
  if (trace.omitted_orders)
    lines.push(`Later orders are not drawn: ${grouped(trace.omitted_orders.orders)} of them.`);
  if (trace.first_vertex === undefined && !trace.vertex_names && shape.kind !== "grid")
    lines.push(
      "Vertices count from 0. If the input's count from 1, put first_vertex = 1 in problem.toml.",
    );
  if (by_closure)
    lines.push("A closure gives this graph's edges, so only those that the walk took are drawn.");
  else if (capped && shape.kind === "binary_tree")
    lines.push("This tree is too large to draw whole, so only its top is drawn.");
  else if (capped && shape.kind === "graph")
    lines.push("This graph is too large to draw whole, so only the edges taken are drawn.");
  if (orders.some(({ count, visits }) => count > visits.length)) {
    const kept = Math.max(...orders.map(({ visits }) => visits.length));
    lines.push(`Only an order's first ${counted(kept, "visit")} are drawn. Its count covers all.`);
  }
  return lines.map((text) => ({ text }));
}
