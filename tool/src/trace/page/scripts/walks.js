// The orders of one walk side by side, with vertices lit as they are visited.

import { Camera } from "./camera.js";
import { byId, compact, counted, html, svg, textWidth } from "./dom.js";
import { CELL, placeShape, vertexName } from "./shapes.js";

/** @import { Box } from "./dom.js" */
/** @import { LegendEntry } from "./drawing.js" */
/** @import { Picture } from "./export.js" */
/** @import { Order, Vertex, Walk } from "./model.d.ts" */

/** The visits listed under a drawing. */
const RECENT_VISITS = 24;
/** A dense graph has more edges in view than can be told apart. */
const MOST_EDGES = 1500;

/** @type {Record<string, string>} */
const ORDER_RULES = {
  preorder: "node, left subtree, right subtree",
  inorder: "left subtree, node, right subtree",
  postorder: "left subtree, right subtree, node",
  dfs: "depth first: as deep as it goes, then back",
  bfs: "breadth first: the nearest vertices first",
  "level order": "row by row, left to right",
};

/** @type {(kind: string, width: number, rx?: number) => SVGElement} */
const vertexShape = (kind, width, rx = CELL / 2) =>
  svg(
    "g",
    { class: kind },
    svg("rect", { class: "shape", x: -width / 2, y: -CELL / 2, width, height: CELL, rx }),
  );

/** An edge between two rims. Within a row it bends, to miss the vertices between. @type {(from: number[], to: number[], radius: number) => {line: string, head: string}} */
function edgePaths([x1, y1], [x2, y2], radius) {
  const bend = y1 === y2 && Math.abs(x2 - x1) > 2 * radius + 40 ? 56 : 0;
  const [mx, my] = [(x1 + x2) / 2, (y1 + y2) / 2 + bend];
  if (x1 === x2 && y1 === y2) return { line: `M${x1 - radius} ${y1}a9 9 0 1 1 8 -12`, head: "" };
  const length = Math.hypot(x2 - mx, y2 - my);
  const [dx, dy] = [(x2 - mx) / length, (y2 - my) / length];
  const [x, y] = [x2 - dx * radius, y2 - dy * radius];
  return {
    line: `M${x1} ${y1}Q${mx} ${my} ${x} ${y}`,
    head: `M${x} ${y}l${-9 * dx + 4 * dy} ${-9 * dy - 4 * dx}l${-8 * dy} ${8 * dx}z`,
  };
}

export class WalksView {
  /** @param {Walk} walk @param {number} [first] the number to show for vertex 0 */
  constructor(walk, first) {
    this.walk = { ...walk, shape: { ...walk.shape, first } };
    this.figure = placeShape(this.walk);
    this.length = Math.max(1, ...walk.orders.map((order) => order.visits.length));
    this.current = 0;
    this.panels = walk.orders.map((order) => {
      const canvas = svg("svg", { class: "canvas", role: "img", "aria-label": order.name });
      const sequence = html("p", { class: "sequence" });
      const rule = ORDER_RULES[order.name];
      const note = `${rule ? `${rule} · ` : ""}${counted(order.count, "visit")}`;
      const element = html(
        "section",
        {},
        html("h2", {}, order.name),
        html("p", { class: "note" }, note),
        canvas,
        sequence,
      );
      /** When each vertex is first visited. @type {Map<Vertex, number>} */
      const times = new Map();
      for (const [time, { vertex }] of order.visits.entries())
        if (!times.has(vertex)) times.set(vertex, time);
      return { order, times, element, sequence, camera: new Camera(canvas) };
    });
    byId("walks").replaceChildren(...this.panels.map((panel) => panel.element));
  }

  /** @param {{order: Order, times: Map<Vertex, number>}} panel @param {Box} box */
  drawing({ order, times }, box) {
    const { shape } = this.walk;
    const { places, edges, width } = this.figure;
    /** @param {number[]} place */
    const inView = ([x, y]) =>
      x > box.left - width && x < box.right + width && y > box.top - CELL && y < box.bottom + CELL;
    const paths = { edge: "", "edge taken": "", arrow: "" };
    let drawn = 0;
    for (const [u, v] of edges) {
      const [from, to] = [places.get(u), places.get(v)];
      if (!from || !to || !(inView(from) || inView(to))) continue;
      const { line, head } = edgePaths(
        from,
        to,
        CELL / 2 + (from[1] === to[1] ? (width - CELL) / 2 : 0),
      );
      paths.edge += line;
      if (shape.kind === "graph" && shape.directed) paths.arrow += head;
      if (++drawn === MOST_EDGES) break;
    }
    const vertices = svg("g");
    for (const [vertex, place] of places) {
      if (!inView(place)) continue;
      const time = times.get(vertex) ?? Infinity;
      const lit = time <= this.current;
      const kind =
        order.visits[this.current]?.vertex === vertex ? "current" : lit ? "promising" : "";

      const group = vertexShape(kind, width, shape.kind === "grid" ? 0 : undefined);
      group.setAttribute("transform", `translate(${place})`);
      vertices.append(group);
      const rank = lit ? compact(time + 1).replace(",", "") : "";
      if (shape.kind === "grid") {
        group.append(svg("text", { class: rank.length > 3 ? "small" : "", y: 4 }, rank));
        continue;
      }
      group.append(svg("text", { y: 4 }, vertexName(this.walk, vertex)));
      if (!lit) continue;
      // A graph's edge may arrive from the side, with its arrowhead.
      const y = shape.kind === "graph" ? -8 : -2;
      group.append(svg("text", { class: "small start rank", x: width / 2 + 3, y }, `#${rank}`));
      const from = places.get(order.visits[time].from ?? NaN);
      if (from && shape.kind === "graph")
        paths["edge taken"] += edgePaths(from, place, CELL / 2).line;
    }
    return svg(
      "g",
      {},
      this.backdrop(),
      ...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })),
      vertices,
    );
  }

  /** Shows through where a grid's cell is never visited, as a maze's walls are not. */
  backdrop() {
    const { shape } = this.walk;
    if (shape.kind !== "grid") return "";
    const [width, height] = [shape.columns * CELL, shape.rows * CELL];
    return svg("rect", { class: "square wall", x: -CELL / 2, y: -CELL / 2, width, height });
  }

  draw() {
    const { bounds, places } = this.figure;
    for (const panel of this.panels) {
      const { order, camera, sequence } = panel;
      const visits = order.visits.slice(0, this.current + 1);
      const [x, y] = places.get(visits.at(-1)?.vertex ?? NaN) ?? [camera.x, camera.y];
      camera.fit(bounds, 1.6, 0.6);
      camera.reveal(x, y);
      camera.confine(bounds);
      camera.show(this.drawing(panel, camera.box()));
      const names = visits.slice(-RECENT_VISITS).map(({ vertex }) => vertexName(this.walk, vertex));
      while (names.length > 1 && textWidth(names.join(" ")) > 1.6 * sequence.clientWidth)
        names.shift();
      const cut = names.length < visits.length ? "… " : "";
      const newest =
        this.current < order.visits.length ? [html("mark", {}, names.pop() ?? "")] : [];
      sequence.replaceChildren(`${cut}${names.join(" ")} `, ...newest);
    }
  }

  /** @returns {LegendEntry[]} */
  legend() {
    const grid = this.walk.shape.kind === "grid";
    /** @type {(kind: string, meaning: string) => LegendEntry} */
    const entry = (kind, meaning) => [vertexShape(kind, CELL, grid ? 0 : undefined), meaning];
    const entries = [
      entry("", "not visited yet"),
      entry("promising", `visited; ${grid ? "the number" : "#"} says in which step`),
      entry("current", "visited in this step"),
    ];
    if (grid)
      entries.push(
        entry("blocked", this.walk.capped ? "not reached, or not recorded" : "never reached"),
      );
    return entries;
  }

  /** @returns {Picture} */
  picture() {
    const drawing = svg("g");
    const box = { left: 0, top: -24, right: 0, bottom: 0 };
    const { bounds } = this.figure;
    for (const panel of this.panels) {
      const view = panel.camera.box();
      const [x, y] = [Math.max(view.left, bounds.left), Math.max(view.top, bounds.top)];
      const [width, height] = [
        Math.min(view.right, bounds.right) - x,
        Math.min(view.bottom, bounds.bottom) - y,
      ];
      drawing.append(
        svg("text", { x: box.right + width / 2, y: -4 }, panel.order.name),
        svg(
          "svg",
          { x: box.right, width, height, viewBox: `${x} ${y} ${width} ${height}` },
          this.drawing(panel, view),
        ),
      );
      box.right += width;
      box.bottom = Math.max(box.bottom, height);
    }
    return { box, drawing, legend: this.legend() };
  }
}
