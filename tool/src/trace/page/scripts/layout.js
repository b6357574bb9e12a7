// Places a tree tidily, in linear time: subtrees are pushed together until their contours touch,
// and a parent is centred over its children (Reingold and Tilford).

/** @import { Tree } from "./tree.js" */

/** The extra room between neighbours that have different parents. */
const COUSIN_GAP = 9;

/** One side of every subtree, as linked lists that run downwards. */
class Contour {
  /** @param {number} size */
  constructor(size) {
    this.next = new Int32Array(size).fill(-1);
    /** How far right of a node its successor is. */
    this.shift = new Float64Array(size);
  }

  /** @param {number} node @param {number} next @param {number} shift */
  link(node, next, shift) {
    this.next[node] = next;
    this.shift[node] = shift;
  }
}

/**
 * Each node's distance from its parent, when siblings are packed from one side.
 * @param {Tree} tree
 * @param {Int32Array} shown
 * @param {Float64Array} widths
 * @param {boolean} mirrored
 */
function pack(tree, shown, widths, mirrored) {
  const offset = new Float64Array(tree.size);
  const left = new Contour(tree.size);
  const right = new Contour(tree.size);
  const first = new Int32Array(tree.size + 1).fill(-1);
  const sibling = new Int32Array(tree.size);
  for (let position = 0; position < shown.length; position++) {
    const node = shown[mirrored ? position : shown.length - 1 - position];
    sibling[node] = first[tree.parent[node] + 1];
    first[tree.parent[node] + 1] = node;
  }

  /** Puts `node` as near as it can go to its earlier siblings. @type {(eldest: number, previous: number, node: number) => void} */
  const place = (eldest, previous, node) => {
    // The facing contours are a and b, and the outer ones c and d.
    let [a, b, c, d] = [previous, node, eldest, node];
    let [ax, bx, cx, dx] = [offset[previous], 0, 0, 0];
    let x = -Infinity;
    for (;;) {
      x = Math.max(x, ax - bx + (widths[a] + widths[b]) / 2 + (b === node ? 0 : COUSIN_GAP));
      if (right.next[a] < 0 || left.next[b] < 0) break;
      ax += right.shift[a];
      bx += left.shift[b];
      cx += left.shift[c];
      dx += right.shift[d];
      a = right.next[a];
      b = left.next[b];
      c = left.next[c];
      d = right.next[d];
    }
    offset[node] = x;
    if (left.next[b] >= 0) left.link(c, left.next[b], x + bx + left.shift[b] - cx);
    else if (right.next[a] >= 0) right.link(d, right.next[a], ax + right.shift[a] - x - dx);
  };

  for (let position = shown.length - 1; position >= -1; position--) {
    const parent = position < 0 ? -1 : shown[position];
    const eldest = first[parent + 1];
    if (eldest < 0) continue;
    let last = eldest;
    for (; sibling[last] >= 0; last = sibling[last]) place(eldest, last, sibling[last]);
    const half = offset[last] / 2;
    for (let node = eldest; node >= 0; node = sibling[node]) offset[node] -= half;
    if (parent < 0) continue;
    left.link(parent, eldest, -half);
    right.link(parent, last, half);
  }
  return offset;
}

export class Layout {
  /**
   * @param {Tree} tree
   * @param {Int32Array} shown in preorder
   * @param {(node: number, open: boolean) => number} widthOf
   */
  constructor(tree, shown, widthOf) {
    this.shown = shown;
    /** 1 for a node whose children are shown. */
    this.open = new Uint8Array(tree.size);
    /** How far a node's outermost children are from it. */
    this.reach = new Float64Array(tree.size);
    this.x = new Float64Array(tree.size);
    this.left = 0;
    this.right = 0;
    this.depths = 0;
    this.hasFolds = false;
    const widths = new Float64Array(tree.size);
    for (let position = 0; position < shown.length; position++) {
      const node = shown[position];
      this.open[node] = Number(tree.contains(node, shown[position + 1]));
      this.hasFolds ||= !this.open[node] && tree.nodes[node].nodes > 1;
      widths[node] = widthOf(node, this.open[node] === 1);
      this.depths = Math.max(this.depths, tree.depth[node] + 1);
    }

    // The mean of both packings spreads small subtrees evenly between large ones.
    const forward = pack(tree, shown, widths, false);
    const backward = pack(tree, shown, widths, true);
    this.rowStart = new Int32Array(this.depths + 1);
    for (const node of shown) {
      const parent = tree.parent[node];
      const offset = (forward[node] - backward[node]) / 2;
      this.x[node] = offset + (parent < 0 ? 0 : this.x[parent]);
      if (parent >= 0) this.reach[parent] = offset;
      this.left = Math.min(this.left, this.x[node] - widths[node] / 2);
      this.right = Math.max(this.right, this.x[node] + widths[node] / 2);
      this.rowStart[tree.depth[node] + 1]++;
    }
    for (let depth = 0; depth < this.depths; depth++)
      this.rowStart[depth + 1] += this.rowStart[depth];
    const free = this.rowStart.slice();
    this.byRow = new Int32Array(shown.length);
    for (const node of shown) this.byRow[free[tree.depth[node]]++] = node;
  }

  /** The nodes at a depth, from left to right. @param {number} depth */
  row(depth) {
    return this.byRow.subarray(this.rowStart[depth], this.rowStart[depth + 1]);
  }
}
