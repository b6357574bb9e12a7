// What a call works on: its arguments, the fields of `self`, and what a closure captures.

import { drawCells, squareKey } from "./board.js";
import { html } from "./dom.js";

/** @import { Value } from "./model.d.ts" */
/** @import { Tree } from "./tree.js" */

/** @type {(value: Value & {kind: "row"}, before?: Value) => HTMLElement} */
function drawRow({ cells, flags, cut }, before) {
  const earlier = before?.kind === "row" ? before.cells : cells;
  const known = before?.cut ? earlier.length : Infinity;
  /** @type {(at: number, kind: string, text: string) => HTMLElement} */
  const item = (at, kind, text) =>
    html("li", {}, html("small", {}, `${at}`), html("code", { class: kind }, text));
  const row = html("ol", { class: "cells" });
  for (const [at, cell] of cells.entries()) {
    const plain = flags && cell === "1" ? "filled" : "";
    row.append(item(at, at < known && earlier[at] !== cell ? "changed" : plain, cell));
  }
  for (let at = cells.length; !cut && at < earlier.length; at++)
    row.append(item(at, "removed", earlier[at]));
  return row.childElementCount > 0 ? row : html("code", {}, "empty");
}

/** @type {(value: Value & {kind: "grid"}, before?: Value) => HTMLElement} */
function drawMatrix({ name, rows, flags }, before) {
  const earlier = before?.kind === "grid" ? before.rows : rows;
  return drawCells(name, rows, {
    changed: ([row, column]) => {
      const cell = earlier[row]?.[column];
      return cell !== rows[row][column] && !(cell === undefined && before?.cut);
    },
    shaded: ([row, column]) => flags === true && rows[row][column] === "1",
  });
}

/** A value, with what differs from the one of its name in `others` outlined. @type {(value: Value, others: Value[]) => HTMLElement} */
function drawValue(value, others) {
  const before = others.find(({ name }) => name === value.name);
  const element = html(
    "div",
    { class: `value ${value.kind}`, "data-name": value.name },
    html("code", { class: "name" }, value.name),
  );
  if (value.kind === "text") {
    const changed = before && (before.kind !== "text" || before.text !== value.text);
    element.append(html("code", { class: `content ${changed ? "changed" : ""}` }, value.text));
  } else element.append(value.kind === "row" ? drawRow(value, before) : drawMatrix(value, before));
  if (value.cut) element.append(html("p", { class: "note" }, "Only its start was recorded."));
  return element;
}

/** @type {(id: string, title: string, values: Value[], others: Value[], change: string) => HTMLElement} */
function valueGroup(id, title, values, others, change) {
  const parts = values.map((value) => drawValue(value, others));
  const meanings = { changed: change, removed: "removed", filled: "true", wall: "#" };
  return html(
    "div",
    { id },
    html("h3", {}, title),
    html("div", { class: "values" }, ...parts),
    squareKey(parts, meanings),
  );
}

/** @type {(tree: Tree, node: number) => HTMLElement[]} */
export function drawValues({ trace, nodes, parent }, node) {
  const table = trace.values;
  if (!table?.length) return [];
  const { values, changed } = nodes[node];
  if (!values) return [html("p", { class: "note" }, "The state of this call was not recorded.")];
  const [called, returned, callers] = [values, changed, nodes[parent[node]]?.values].map(
    (indices) => (indices ?? []).map((index) => table[index]),
  );
  const groups = [];
  if (called.length > 0)
    groups.push(valueGroup("called", "As called", called, callers, "changed since the parent"));
  if (returned.length > 0)
    groups.push(valueGroup("returned", "As it returned", returned, called, "left changed"));
  return groups;
}
