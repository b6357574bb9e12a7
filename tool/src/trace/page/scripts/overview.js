// A tree from too far away to read: a dot for each node, and at most one of a kind to a pixel.

import { svg } from "./dom.js";
import { faultBadge, ROW } from "./drawing.js";

/** @import { Camera } from "./camera.js" */
/** @import { LegendEntry, Scene } from "./drawing.js" */
/** @import { Layout } from "./layout.js" */

/** Each kind has a line of its own in a row, or one would hide the others in a crowd. */
const DOT_DROPS = { pruned: 4, promising: 0, saved: 8, solution: 0 };

/** @type {(scene: Scene, layout: Layout, camera: Camera) => (node: number) => number[]} */
function pixelsOf({ tree }, layout, camera) {
  const [{ left, top }, [across, down]] = [camera.box(), camera.scales()];
  return (node) => [
    Math.round((layout.x[node] - left) * across),
    Math.round((tree.depth[node] * ROW - top) * down),
  ];
}

/** In pixels of the screen. @type {(scene: Scene, layout: Layout, camera: Camera) => SVGElement} */
export function drawOverview(scene, layout, camera) {
  const { tree, savings, current } = scene;
  const pixel = pixelsOf(scene, layout, camera);
  const { right, bottom } = camera.screen();
  const kinds = ["edge", "edge path", ...Object.keys(DOT_DROPS).map((kind) => `dot ${kind}`)];
  const paths = Object.fromEntries(kinds.map((kind) => [kind, new Set()]));
  for (const node of layout.shown) {
    const [x, y] = pixel(node);
    const [fromX, fromY] = tree.parent[node] < 0 ? [x, y] : pixel(tree.parent[node]);
    if (y < 0 || fromY > bottom || Math.max(x, fromX) < 0 || Math.min(x, fromX) > right) continue;
    paths[tree.contains(node, current) ? "edge path" : "edge"].add(`M${fromX} ${fromY}L${x} ${y}`);
    const kind = savings?.skipped[node] ? "saved" : tree.nodes[node].status;
    paths[`dot ${kind}`].add(`M${x} ${y + DOT_DROPS[kind]}h.1`);
  }
  const drawing = svg("g", { class: "overview" });
  for (const [kind, parts] of Object.entries(paths))
    drawing.append(svg("path", { class: kind, d: [...parts].join("") }));
  for (const [node, fault] of tree.faults)
    if (layout.shown.includes(node)) drawing.append(faultBadge(fault, pixel(node)));
  const [cx, cy] = pixel(current);
  drawing.append(svg("circle", { class: "outline", cx, cy, r: 8 }));
  return drawing;
}

/** @type {(scene: Scene, layout: Layout, camera: Camera, at: number[]) => number} */
export function nearestNode(scene, layout, camera, at) {
  const pixel = pixelsOf(scene, layout, camera);
  let [nearest, least] = [scene.current, 24];
  for (const node of layout.shown) {
    const [x, y] = pixel(node);
    const distance = Math.hypot(x - at[0], y - at[1]);
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
}

/** @type {(scene: Scene) => LegendEntry[]} */
export function overviewLegend({ tree, savings }) {
  const marks = tree.trace.kind === "marks";
  const meanings = {
    promising: marks ? "promising" : "call",
    pruned: marks && "pruned",
    solution: tree.trace.solutions > 0 && "solution",
    saved: savings && `${savings.by} never checked it`,
  };
  /** @type {LegendEntry[]} */
  const entries = [];
  for (const [kind, meaning] of Object.entries(meanings)) {
    const sample = svg("path", { class: `dot ${kind}`, d: "M0 0h.1", transform: "scale(3)" });
    if (meaning) entries.push([sample, meaning]);
  }
  return [...entries, [svg("circle", { class: "outline", r: 11 }), "this node; zoom in to read"]];
}
