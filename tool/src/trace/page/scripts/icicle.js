// The icicle view: a row for each depth, where a node is as wide as its subtree is large.

import { byId, CHARACTER, clamp, clipped, compact, firstWhere, svg, textWidth } from "./dom.js";

/** @import { LegendEntry, Scene } from "./drawing.js" */
/** @import { Picture } from "./export.js" */

/** Room for the depths on the left, and the margin on the right. */
const GUTTER = 52;
const MARGIN = 16;
/** Of the nodes that share this many pixels, one is drawn. */
const THINNEST = 2;
/** Later kinds are drawn over earlier ones. */
const BAND_KINDS = ["unknown", "pruned", "promising", "saved", "fruitful", "solution"];

export class IcicleView {
  /** @param {Scene} scene @param {(node: number) => void} select */
  constructor(scene, select) {
    const { tree } = scene;
    this.scene = scene;
    this.element = byId("icicle");
    /** Where each node begins, counted in nodes. */
    this.start = new Float64Array(tree.size);
    /** @type {number[][]} */
    this.rows = [];
    this.total = 0;
    const free = new Float64Array(tree.size);
    tree.nodes.forEach(({ nodes, parent }, node) => {
      this.start[node] = parent === null ? this.total : free[parent];
      free[node] = this.start[node] + 0.5;
      if (parent === null) this.total += nodes;
      else free[parent] += nodes;
      this.rows[tree.depth[node]] ??= [];
      this.rows[tree.depth[node]].push(node);
    });
    /** The range in view, counted in nodes, and the depth at the top. */
    this.from = 0;
    this.span = this.total;
    this.top = 0;
    /** A step within the same view only moves the outline. */
    this.drawnView = "";
    this.element.onclick = (event) => {
      const { left, top } = this.element.getBoundingClientRect();
      const row = this.rows[this.top + Math.floor((event.y - top) / this.rowHeight())] ?? [];
      const at = this.from + (event.x - left - GUTTER) / this.scale();
      const node = row[this.firstEndingAfter(row, at - THINNEST / this.scale())];
      if (this.start[node] <= at) select(node);
    };
  }

  rowHeight() {
    return clamp(Math.floor(this.element.clientHeight / this.rows.length), 18, 72);
  }

  /** Pixels for each node. */
  scale() {
    return (this.element.clientWidth - GUTTER - MARGIN) / this.span;
  }

  /** @param {number[]} row @param {number} place */
  firstEndingAfter(row, place) {
    return firstWhere(
      row.length,
      (at) => this.start[row[at]] + this.scene.tree.nodes[row[at]].nodes > place,
    );
  }

  /** @param {number} node */
  band(node) {
    const { tree } = this.scene;
    /** @param {number} place */
    const pixel = (place) => GUTTER + clamp(place - this.from, 0, this.span) * this.scale();
    const x = pixel(this.start[node]);
    const width = Math.max(THINNEST, pixel(this.start[node] + tree.nodes[node].nodes) - x);
    return {
      x,
      width,
      y: (tree.depth[node] - this.top) * this.rowHeight() + 2,
      height: this.rowHeight() - 3,
    };
  }

  /** @param {number} node */
  kind(node) {
    const { status, solutions } = this.scene.tree.nodes[node];
    if (this.scene.savings?.skipped[node]) return "saved";
    return status === "promising" && solutions > 0 ? "fruitful" : status;
  }

  /** As much of a node's mark, label and size as fits in `width`. @param {number} node @param {number} width */
  caption(node, width) {
    const { tree } = this.scene;
    const marks = { pruned: "×", solution: "◆", fruitful: "◇", saved: "−", promising: "" };
    const mark = marks[this.kind(node)];
    const name =
      `${mark} ${clipped(tree.labels[node], Math.max(3, Math.floor(width / CHARACTER) - 4))}`.trim();
    const { nodes } = tree.nodes[node];
    const choices = [nodes > 1 ? `${name} (${compact(nodes)})` : name, name];
    return choices.find((text) => textWidth(text) + 4 <= width) ?? mark;
  }

  drawing() {
    /** @type {Record<string, string>} */
    const bands = Object.fromEntries(
      BAND_KINDS.flatMap((kind) => [
        [`${kind} thin`, ""],
        [kind, ""],
      ]),
    );
    const texts = svg("g");
    const { tree } = this.scene;
    const [scale, rowHeight] = [this.scale(), this.rowHeight()];
    const rows = this.rows.slice(
      this.top,
      this.top + Math.floor(this.element.clientHeight / rowHeight),
    );
    const depthInView = (rows.length - 1) * rowHeight;
    /** @param {number} node */
    const add = (node) => {
      const { x, y, width, height } = this.band(node);
      bands[this.kind(node) + (width < 5 ? " thin" : "")] +=
        `M${x.toFixed(1)} ${y}h${width.toFixed(1)}v${height}H${x.toFixed(1)}z`;
      if (tree.unrecorded[node] > 0 && tree.end[node] === node + 1)
        bands["unknown thin"] +=
          `M${x.toFixed(1)} ${y + rowHeight}h${width.toFixed(1)}v${depthInView - y}H${x.toFixed(1)}z`;
      if (width < 10) return;
      const style = this.kind(node) === "solution" ? "inverse" : "";
      texts.append(
        svg(
          "text",
          { class: style, x: x + width / 2, y: y + height / 2 + 4 },
          this.caption(node, width),
        ),
      );
    };
    rows.forEach((row, line) => {
      texts.append(
        svg(
          "text",
          { class: "small", x: GUTTER / 2, y: (line + 0.5) * rowHeight + 4 },
          `${this.top + line}`,
        ),
      );
      let drawn = -Infinity;
      for (const node of row.slice(this.firstEndingAfter(row, this.from))) {
        const { nodes, solutions } = tree.nodes[node];
        if (this.start[node] >= this.from + this.span) break;
        // A solution is rare enough to take the pixels of its neighbours, though not of another.
        const covered =
          (this.start[node] + nodes - drawn) * scale < (solutions > 0 ? 0.5 : THINNEST);
        if (covered) continue;
        drawn = this.start[node] + nodes;
        add(node);
      }
    });
    return svg(
      "g",
      {},
      ...Object.entries(bands).map(([kind, d]) => svg("path", { class: `band ${kind}`, d })),
      texts,
    );
  }

  draw() {
    const { tree, current } = this.scene;
    const middle = this.start[current] + tree.nodes[current].nodes / 2;
    if (Math.abs(middle - this.from - this.span / 2) > this.span / 2)
      this.from = middle - this.span / 2;
    this.from = clamp(this.from, 0, this.total - this.span);
    const lines = Math.floor(this.element.clientHeight / this.rowHeight());
    this.top = clamp(tree.depth[current] - (lines >> 1), 0, this.rows.length - lines);
    const view = [
      this.from,
      this.span,
      this.top,
      this.element.clientWidth,
      lines,
      this.rowHeight(),
    ].join();
    if (view !== this.drawnView) this.element.replaceChildren(this.drawing(), svg("g"));
    this.drawnView = view;
    this.element.lastChild?.replaceWith(svg("rect", { class: "outline", ...this.band(current) }));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { tree, current } = this.scene;
    this.span = clamp(this.span / factor ** 3, Math.min(8, this.total), this.total);
    this.from = this.start[current] + (tree.nodes[current].nodes - this.span) / 2;
  }

  fit() {
    this.span = this.total;
  }

  legend() {
    const { tree, savings } = this.scene;
    const meanings = [["promising", "a row for each depth; width is the subtree's size"]];
    if (tree.trace.kind === "marks")
      meanings.push(
        ["fruitful", "◇ leads to a solution"],
        ["solution", "◆ solution"],
        ["pruned", "× pruned"],
      );
    if (tree.trace.capped) meanings.push(["unknown thin", "counted, not drawn"]);
    if (savings) meanings.push(["saved", "− saved"]);
    return meanings.map(
      ([kind, meaning]) =>
        /** @type {LegendEntry} */ ([
          svg("path", { class: `band ${kind}`, d: "M-13 -9h26v18h-26z" }),
          meaning,
        ]),
    );
  }

  /** @returns {Picture} */
  picture() {
    const bottom = Math.min(this.element.clientHeight, this.rows.length * this.rowHeight());
    const box = { left: 0, top: 0, right: this.element.clientWidth, bottom };
    return { box, drawing: this.drawing(), legend: this.legend() };
  }
}
