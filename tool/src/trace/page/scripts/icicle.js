// The icicle view: a row for each depth, where a node is as wide as its subtree is large.

import { byId, CHARACTER, clamp, clipped, compact, firstWhere, svg, textWidth } from "./dom.js";
import { faultBadge, faultLegend } from "./drawing.js";
import { listenForGestures, setWholeHeight } from "./gestures.js";

/** @import { LegendEntry, Scene } from "./drawing.js" */
/** @import { Picture } from "./export.js" */

/** Room for the depths on the left, and the margin on the right. */
const GUTTER = 52;
const MARGIN = 16;
/** Of the nodes that share this many pixels, one is drawn. */
const THINNEST = 2;
/** The least height of a row that has captions, and the most of any. */
const LEGIBLE_ROW = 18;
const TALLEST_ROW = 72;
/** Later kinds are drawn over earlier ones. */
const BAND_KINDS = ["unknown", "pruned", "promising", "saved", "fruitful", "solution"];

export class IcicleView {
  /** @param {Scene} scene @param {(node: number) => void} select */
  constructor(scene, select) {
    const { tree } = scene;
    this.scene = scene;
    this.select = select;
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
    /** The ranges that are counted but not drawn, from left to right, and where each begins. */
    this.gaps = tree.nodes
      .map((_, node) => ({
        start: free[node],
        size: tree.unrecorded[node],
        depth: tree.depth[node] + 1,
      }))
      .concat({ start: this.total, size: tree.trace.nodes - this.total, depth: 0 })
      .filter(({ size }) => size > 0)
      .sort((a, b) => a.start - b.start);
    this.total = Math.max(this.total, tree.trace.nodes);
    this.depths = Math.max(this.rows.length, tree.trace.depths.length);
    /** The range in view, counted in nodes, and the depth at the top. */
    this.from = 0;
    this.span = this.total;
    this.top = 0;
    /** Rows are as low as shows them all, but no lower than this. */
    this.leastRow = LEGIBLE_ROW;
    /** A step within the same view only moves the outline. */
    this.drawnView = "";
    listenForGestures(this.element, this);
  }

  /** @param {number[]} at */
  click([x, y]) {
    const row = this.rows[Math.floor(this.top + y / this.rowHeight())] ?? [];
    const place = this.from + (x - GUTTER) / this.scale();
    const node = row[this.firstEndingAfter(row, place - THINNEST / this.scale())];
    if (this.start[node] <= place) this.select(node);
  }

  rowHeight() {
    return clamp(this.element.clientHeight / this.depths, this.leastRow, TALLEST_ROW);
  }

  /** How many rows there is room for. */
  lines() {
    return this.element.clientHeight / this.rowHeight();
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

  /** @param {number} start @param {number} size @param {number} depth @param {number} rows */
  area(start, size, depth, rows) {
    /** @param {number} place */
    const pixel = (place) => GUTTER + clamp(place - this.from, 0, this.span) * this.scale();
    const [x, rowHeight] = [pixel(start), this.rowHeight()];
    const space = rowHeight < 8 ? 0 : 3;
    return {
      x,
      width: Math.max(THINNEST, pixel(start + size) - x),
      y: (depth - this.top) * rowHeight + space / 2,
      height: Math.max(THINNEST, rows * rowHeight - space),
    };
  }

  /** @param {number} node */
  band(node) {
    const { tree } = this.scene;
    return this.area(this.start[node], tree.nodes[node].nodes, tree.depth[node], 1);
  }

  /** Whether any of a range is in view. @param {number} start @param {number} size */
  shows(start, size) {
    return start + size > this.from && start < this.from + this.span;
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
    const [first, last] = [Math.floor(this.top), Math.min(this.depths, this.top + this.lines())];
    /** @type {(kind: string, area: ReturnType<IcicleView["area"]>) => void} */
    const fill = (kind, { x, y, width, height }) => {
      const [left, top, wide, high] = [x, y, width, height].map((pixels) => pixels.toFixed(1));
      bands[kind] += `M${left} ${top}h${wide}v${high}H${left}z`;
    };
    let filled = -Infinity;
    for (const { start, size, depth } of this.gaps) {
      // So few nodes cannot reach deeper than this.
      const [from, to] = [Math.max(depth, first), Math.min(depth + size, last)];
      if (to <= from || !this.shows(start, size) || (start + size - filled) * scale < 1) continue;
      // It takes in the slivers before it, which were passed over.
      const left = Math.max(filled, start - 1 / scale);
      filled = start + size;
      fill("unknown thin", this.area(left, filled - left, from, to - from));
    }
    /** @param {number} node */
    const add = (node) => {
      const band = this.band(node);
      const { x, y, width, height } = band;
      fill(this.kind(node) + (Math.min(width, height) < 5 ? " thin" : ""), band);
      if (width < 10 || rowHeight < 13) return;
      const style = this.kind(node) === "solution" ? "inverse" : "";
      texts.append(
        svg(
          "text",
          { class: style, x: x + width / 2, y: y + height / 2 + 4 },
          this.caption(node, width),
        ),
      );
    };
    const numbered = Math.ceil(12 / rowHeight);
    for (let depth = first; depth < last; depth += numbered) {
      const y = Math.max(9, (depth - this.top + 0.5) * rowHeight + 4);
      texts.append(svg("text", { class: "small", x: GUTTER / 2, y }, `${depth}`));
    }
    for (let depth = first; depth < last; depth += Math.max(1, Math.floor(THINNEST / rowHeight))) {
      const row = this.rows[depth] ?? [];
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
    }
    for (const [node, fault] of tree.faults) {
      const { x, y, width } = this.band(node);
      if (this.shows(this.start[node], tree.nodes[node].nodes))
        texts.append(faultBadge(fault, [x + Math.max(width / 2, width - 9), y + 8]));
    }
    return svg(
      "g",
      {},
      ...Object.entries(bands).map(([kind, d]) => svg("path", { class: `band ${kind}`, d })),
      texts,
    );
  }

  outline() {
    const { tree, current } = this.scene;
    return this.shows(this.start[current], tree.nodes[current].nodes)
      ? svg("rect", { class: "outline", ...this.band(current) })
      : svg("g");
  }

  draw() {
    const { tree, current } = this.scene;
    const [{ nodes }, depth] = [tree.nodes[current], tree.depth[current]];
    if (!this.shows(this.start[current], nodes))
      this.from = this.start[current] + (nodes - this.span) / 2;
    const margin = Math.min(2, this.lines() / 4);
    this.top = clamp(this.top, depth + 1 + margin - this.lines(), depth - margin);
    this.paint();
  }

  paint() {
    const { element } = this;
    this.from = clamp(this.from, 0, this.total - this.span);
    this.top = clamp(this.top, 0, this.depths - this.lines());
    setWholeHeight(element, this.lines() > this.depths - 0.01);
    const view = [this.from, this.span, this.top, element.clientWidth, this.lines()].join();
    if (view !== this.drawnView) element.replaceChildren(this.drawing(), svg("g"));
    this.drawnView = view;
    element.lastChild?.replaceWith(this.outline());
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.from += right / this.scale();
    this.top += down / this.rowHeight();
  }

  /**
   * Rows shrink only once the whole width is in view, and grow back first.
   * @param {number} factor
   * @param {number[]} [at] the pixel that stays where it is; without one, the current node is centred
   */
  zoomBy(factor, at) {
    const [x, y] = at ?? [GUTTER, 0];
    this.pan(x - GUTTER, y);
    const rowHeight = this.rowHeight();
    if (factor > 1 ? rowHeight < LEGIBLE_ROW : this.span === this.total)
      this.leastRow = Math.min(LEGIBLE_ROW, rowHeight * factor ** 3);
    else this.span = clamp(this.span / factor ** 3, Math.min(8, this.total), this.total);
    this.pan(GUTTER - x, -y);
    if (at) return;
    const { tree, current } = this.scene;
    this.from = this.start[current] + (tree.nodes[current].nodes - this.span) / 2;
    this.top = tree.depth[current] - this.lines() / 2;
  }

  fit() {
    this.span = this.total;
    this.leastRow = 0;
  }

  legend() {
    const { tree, savings } = this.scene;
    const meanings = [["promising", "a row for each depth; width is the subtree's size"]];
    if (tree.trace.solutions > 0)
      meanings.push(["fruitful", "◇ leads to a solution"], ["solution", "◆ solution"]);
    if (tree.trace.kind === "marks") meanings.push(["pruned", "× pruned"]);
    if (tree.trace.capped) meanings.push(["unknown thin", "counted, not drawn"]);
    if (savings) meanings.push(["saved", `− ${savings.by} never checked it`]);
    /** @type {(kind: string, meaning: string) => LegendEntry} */
    const entry = (kind, meaning) => [
      svg("path", { class: kind, d: "M-13 -9h26v18h-26z" }),
      meaning,
    ];
    return [
      ...meanings.map(([kind, meaning]) => entry(`band ${kind}`, meaning)),
      entry("outline", "this node"),
      ...faultLegend(tree),
    ];
  }

  /** @returns {Picture} */
  picture() {
    const bottom = Math.min(this.element.clientHeight, this.depths * this.rowHeight());
    const box = { left: 0, top: 0, right: this.element.clientWidth, bottom };
    return { box, drawing: svg("g", {}, this.drawing(), this.outline()), legend: this.legend() };
  }
}
