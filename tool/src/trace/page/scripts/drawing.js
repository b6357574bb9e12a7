// Draws the part of a laid-out tree that lies in a box.

import { clipped, compact, firstWhere, svg, textWidth } from "./dom.js";
/** @import { Savings } from "./savings.js" */
/** @import { Box } from "./dom.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Fault, Tree } from "./tree.js" */

/** The distance between depths. */
export const ROW = 76;
const RADIUS = 11;
const GAP = 5;
const FOLDED_WIDTH = 42;
/** Children hang from a rail where slanted edges would merge, past this distance, or cross the counts of folds. */
const LONGEST_SLANT = 420;

/** @type {(status: string, label: string) => number} */
const shapeWidth = (status, label) =>
  Math.max(2 * RADIUS, textWidth(label) + 12) + (status === "solution" ? 8 : 0);

/**
 * A node around the origin: round if promising, square with a cross if pruned, pointed if a solution.
 * @param {string} status
 * @param {string} label
 */
export function nodeShape(status, label) {
  const half = shapeWidth(status, label) / 2;
  const group = svg("g", { class: status });
  if (status === "solution") {
    const flat = half - 15;
    const d = `M${-half} 0L${-flat} -15H${flat}L${half} 0L${flat} 15H${-flat}Z`;
    group.append(svg("path", { class: "shape", d }));
  } else {
    const rx = status === "pruned" ? 1 : RADIUS;
    group.append(
      svg("rect", {
        class: "shape",
        x: -half,
        y: -RADIUS,
        width: 2 * half,
        height: 2 * RADIUS,
        rx,
      }),
    );
  }
  if (status === "pruned") group.append(svg("path", { class: "cross", d: "M-4 16l8 8m0-8l-8 8" }));
  group.append(svg("text", { y: 4 }, label));
  return group;
}

export const FAULTS = {
  panicked: { mark: "!", meaning: "panicked here" },
  unrestored: { mark: "≠", meaning: "may have missed an undo" },
};

/** @type {(fault: Fault, at: number[]) => SVGElement} */
export const faultBadge = (fault, at) =>
  svg(
    "g",
    { class: `fault ${fault}`, transform: `translate(${at})` },
    svg("circle", { r: 7 }),
    svg("text", { y: 4 }, FAULTS[fault].mark),
  );

/**
 * @typedef {object} Scene
 * @property {Tree} tree
 * @property {Savings | null} savings
 * @property {number} current -1 for a picture with no selection
 */

/** The room that a node needs in its row. @type {(tree: Tree, node: number, open: boolean) => number} */
export function nodeWidth(tree, node, open) {
  const { status, nodes } = tree.nodes[node];
  const width = shapeWidth(status, tree.labels[node]);
  return GAP + (nodes > 1 && !open ? Math.max(width, FOLDED_WIDTH) : width);
}

/** The triangle for what is below a node, with its counts. @type {(scene: Scene, node: number) => SVGElement} */
function foldedSubtree({ tree, savings }, node) {
  const { nodes, solutions } = tree.nodes[node];
  const lines = [["size", compact(nodes - 1)]];

  const saved = savings ? savings.fewer[node] - savings.skipped[node] : 0;
  if (saved > 0) lines.push(["saving", `−${compact(saved)}`]);
  else if (solutions > 0) lines.push(["found", `◆${compact(solutions)}`]);
  return svg(
    "g",
    { class: "folded" },
    svg("path", { class: solutions > 0 ? "subtree fruitful" : "subtree", d: "M0 11l16 15h-32z" }),
    ...lines.map(([kind, text], line) =>
      svg("text", { class: `small ${kind}`, y: 37 + 11 * line }, text),
    ),
  );
}

/** At the root nothing has happened yet, and the tree is shown plain. @type {(scene: Scene, node: number) => boolean} */
export const isLater = ({ current }, node) => current > 0 && node > current;

/** @type {(scene: Scene, layout: Layout, node: number) => SVGElement} */
function drawNode(scene, layout, node) {
  const { tree, savings, current } = scene;
  const { status, nodes } = tree.nodes[node];
  const group = nodeShape(status, tree.labels[node]);
  group.setAttribute("transform", `translate(${layout.x[node]} ${tree.depth[node] * ROW})`);
  group.setAttribute("data-node", `${node}`);
  group.classList.toggle("current", node === current);
  group.classList.toggle("later", isLater(scene, node));
  group.classList.toggle("saved", savings?.skipped[node] === 1);
  if (nodes > 1 && !layout.open[node]) group.prepend(foldedSubtree(scene, node));
  const fault = tree.faults.get(node);
  if (fault) group.append(faultBadge(fault, [shapeWidth(status, tree.labels[node]) / 2 - 5, -15]));
  const caption = clipped(tree.caption(node), Infinity);
  if (caption !== tree.labels[node]) group.append(svg("title", {}, caption));
  return group;
}

/** @type {(scene: Scene, layout: Layout, box: Box) => SVGElement} */
export function drawTree(scene, layout, box) {
  const { tree, current } = scene;
  const { x } = layout;
  const edges = { later: "", earlier: "", path: "" };
  const shapes = svg("g");
  const near = (/** @type {number} */ to) =>
    Math.max(box.left - 2 * LONGEST_SLANT, Math.min(box.right + 2 * LONGEST_SLANT, to));

  /** @param {number} node */
  const addEdge = (node) => {
    const parent = tree.parent[node];
    if (parent < 0) return;
    const y = tree.depth[node] * ROW - RADIUS;
    const route =
      layout.hasFolds || layout.reach[parent] > LONGEST_SLANT
        ? `V${y - 10}H${near(x[node])}V${y}`
        : `L${x[node]} ${y}`;
    const edge = `M${near(x[parent])} ${y - ROW + 2 * RADIUS}${route}`;
    if (tree.contains(node, current)) edges.path += edge;
    else edges[isLater(scene, node) ? "later" : "earlier"] += edge;
  };

  const lastDepth = Math.min(layout.depths - 1, Math.ceil(box.bottom / ROW));
  for (let depth = Math.max(0, Math.floor(box.top / ROW)); depth <= lastDepth; depth++) {
    const row = layout.row(depth);
    // One more node on each side, whose rail may cross the box.
    const from = firstWhere(row.length, (at) => x[row[at]] >= box.left - LONGEST_SLANT) - 1;
    const to = firstWhere(row.length, (at) => x[row[at]] > box.right + LONGEST_SLANT) + 1;
    for (const node of row.subarray(Math.max(0, from), to)) {
      addEdge(node);
      const half = nodeWidth(tree, node, false) / 2;
      if (x[node] + half > box.left && x[node] - half < box.right)
        shapes.append(drawNode(scene, layout, node));
    }
  }
  const paths = Object.entries(edges).filter(([, d]) => d);
  return svg(
    "g",
    {},
    ...paths.map(([kind, d]) => svg("path", { class: `edge ${kind}`, d })),
    shapes,
  );
}

/** @type {(layout: Layout) => Box} */
export const treeBounds = (layout) => ({
  left: layout.left - 16,
  right: layout.right + 16,
  top: -30,
  bottom: layout.depths * ROW - 20,
});

/** @typedef {[sample: SVGElement, meaning: string]} LegendEntry */

/** @type {(tree: Tree) => LegendEntry[]} */
export const faultLegend = ({ faults }) =>
  [...new Set(faults.values())].map((fault) => [
    svg("g", { transform: "scale(1.7)" }, faultBadge(fault, [0, 0])),
    FAULTS[fault].meaning,
  ]);

/** @type {(scene: Scene, folds: boolean) => LegendEntry[]} */
export function treeLegend({ tree, savings, current }, folds) {
  /** @type {LegendEntry[]} */
  const entries = [
    [nodeShape("promising", ""), tree.trace.kind === "calls" ? "call" : "promising"],
  ];
  if (tree.trace.kind === "marks") entries.push([nodeShape("pruned", ""), "pruned"]);
  if (tree.trace.kind === "marks" || tree.trace.solutions > 0)
    entries.push([nodeShape("solution", ""), "solution"]);
  if (current >= 0)
    entries.push(
      [nodeShape("current", ""), "this node, and its path"],
      [nodeShape("promising later", ""), "still to come"],
    );
  if (folds)
    entries.push([
      svg("path", { class: "subtree", d: "M0 -10l15 20h-30z" }),
      `folded: nodes inside${tree.trace.solutions > 0 ? ", ◆ solutions" : ""}${savings ? `, − saved by ${savings.by}` : ""}`,
    ]);
  if (savings)
    entries.push([
      svg("g", { class: "saved" }, nodeShape("", "")),
      `${savings.by} never checked it`,
    ]);
  return entries;
}
