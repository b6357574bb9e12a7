// The orders of one walk side by side, with vertices lit as they are visited.

import { Camera } from "./camera.js";
import { byId, compact, counted, html, svg } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { CELL, placeShape, vertexName } from "./shapes.js";

/** @import { Box } from "./dom.js" */
/** @import { LegendEntry } from "./drawing.js" */
/** @import { Picture } from "./export.js" */
/** @import { Order, Trace, Vertex, Walk } from "./model.d.ts" */

/** The least room for an order, and how much of it is not the drawing's. */
const PANEL = { width: 160, height: 190, sides: 36, text: 110 };
/** About what the page needs above and below the orders. */
const PAGE_BARS = 250;
const LARGEST_FIT = 1.6;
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
  /** @param {Walk} walk @param {Trace} trace */
  constructor(walk, { first_vertex: first, vertex_names: names }) {
    this.walk = { ...walk, shape: { ...walk.shape, first, names } };
    this.figure = placeShape(this.walk);
    this.length = Math.max(1, ...walk.orders.map((order) => order.visits.length));
    this.current = 0;
    /** Until the user zooms, the drawings follow the size of the window. */
    this.zoomed = false;
    this.panels = walk.orders.map((order) => {
      const canvas = svg("svg", { class: "canvas", role: "img", "aria-label": order.name });
      const sequence = html("p", { class: "sequence" });
      const rule = ORDER_RULES[order.name];
      const note = [
        html("span", { class: "rule" }, rule ? `${rule} · ` : ""),
        counted(order.count, "visit"),
      ];
      const element = html(
        "section",
        {},
        html("h2", {}, order.name),
        html("p", { class: "note" }, ...note),
        canvas,
        sequence,
      );
      /** When each vertex is first visited. @type {Map<Vertex, number>} */
      const times = new Map();
      for (const [time, { vertex }] of order.visits.entries())
        if (!times.has(vertex)) times.set(vertex, time);
      listenForGestures(canvas, this);
      const camera = new Camera(canvas, () => this.figure.bounds);
      return { order, times, element, sequence, camera };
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
      // What another order reached may be a wall in this one's maze.
      if (!inView(place) || (shape.kind === "grid" && !times.has(vertex))) continue;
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
      this.backdrop(order),
      ...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })),
      vertices,
    );
  }

  /** Shows through where a grid's cell is never visited, as a maze's walls are not. @param {Order} order */
  backdrop({ count, visits }) {
    const { shape } = this.walk;
    if (shape.kind !== "grid") return "";
    const [width, height] = [shape.columns * CELL, shape.rows * CELL];
    const kind = count > visits.length ? "unknown" : "wall";
    return svg("rect", { class: `square ${kind}`, x: -CELL / 2, y: -CELL / 2, width, height });
  }

  /** The number of columns that keeps most orders on screen, and then draws them largest. */
  columns() {
    const { left, right, top, bottom } = this.figure.bounds;
    const [width, height] = [byId("stage").clientWidth - 32, window.innerHeight - PAGE_BARS];
    const most = Math.min(this.panels.length, Math.floor(width / PANEL.width));
    let [best, largest] = [Math.max(1, most), 0];
    for (let columns = most; columns > 0; columns--) {
      const room = height / Math.ceil(this.panels.length / columns);
      const across = (width / columns - PANEL.sides) / (right - left);
      const zoom = Math.min(across, (room - PANEL.text) / (bottom - top), 1);
      if (room >= PANEL.height && zoom > largest) [best, largest] = [columns, zoom];
    }
    return best;
  }

  /** Where an order is at this step. @param {Order} order */
  place({ visits }) {
    return this.figure.places.get((visits[this.current] ?? visits.at(-1))?.vertex);
  }

  draw() {
    byId("walks").style.gridTemplateColumns = `repeat(${this.columns()}, 1fr)`;
    for (const { order, camera, sequence } of this.panels) {
      if (!this.zoomed) camera.fit(LARGEST_FIT);
      // Specks would show nothing, so a very large shape opens at its start.
      if (!this.zoomed && camera.zoom < 0.1) camera.zoom = 0.6;
      const [x, y] = this.place(order) ?? [camera.x, camera.y];
      camera.reveal(x, y);
      const visits = order.visits.slice(0, this.current + 1);
      const names = visits.map(({ vertex }) => vertexName(this.walk, vertex));
      const newest =
        this.current < order.visits.length ? [html("mark", {}, names.pop() ?? "")] : [];
      sequence.replaceChildren(`${names.join(" ")} `, ...newest);
      sequence.scrollTop = sequence.scrollHeight;
    }
    this.paint();
  }

  paint() {
    for (const panel of this.panels) {
      panel.camera.confine();
      const box = panel.camera.box();
      panel.camera.show(this.drawing(panel, box), box);
    }
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    for (const { camera } of this.panels) camera.pan(right, down);
  }

  /** @param {number} factor @param {number[]} [at] */
  zoomBy(factor, at) {
    this.zoomed = true;
    for (const { camera, order } of this.panels) {
      if (at) camera.zoomBy(factor, at);
      else camera.zoomOn(factor, this.place(order) ?? [camera.x, camera.y]);
    }
  }

  fit() {
    this.zoomed = true;
    for (const { camera } of this.panels) camera.fit(LARGEST_FIT);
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
    const cut = this.walk.orders.map(({ count, visits }) => count > visits.length);
    if (grid && cut.includes(false)) entries.push(entry("blocked", "never reached"));
    if (grid && cut.includes(true))
      entries.push(entry("unknown", "a wall, or reached after the last visit drawn"));
    if (this.walk.shape.kind === "graph")
      entries.push([svg("path", { class: "edge taken", d: "M-14 0h28" }), "edge taken"]);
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
