// A trace's nodes, indexed for moving about. They are in preorder, so a subtree is a range, and a
// backward loop meets children before parents: nothing needs to recurse.

import { clipped } from "./dom.js";
/** @import { State, Trace } from "./model.d.ts" */

export class Tree {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.nodes = trace.tree;
    const size = this.nodes.length;
    this.size = size;
    /** -1 for a root. */
    this.parent = Int32Array.from(this.nodes, (node) => node.parent ?? -1);
    this.depth = new Int32Array(size);
    /** One past a node's last descendant. */
    this.end = Int32Array.from(this.nodes, (_, node) => node + 1);
    /** The nearest node with a state, from here to the root, or -1. */
    this.stateOwner = new Int32Array(size);
    /** How many nodes of a subtree were counted but not recorded, other than below its recorded children. */
    this.unrecorded = Float64Array.from(this.nodes, (node) => node.nodes - 1);
    /** @type {number[]} */
    this.solutions = [];
    this.nodes.forEach(({ state, status, nodes }, node) => {
      const parent = this.parent[node];
      this.stateOwner[node] = state ? node : (this.stateOwner[parent] ?? -1);
      if (status === "solution") this.solutions.push(node);
      if (parent < 0) return;
      this.depth[node] = this.depth[parent] + 1;
      this.unrecorded[parent] -= nodes;
    });
    for (let node = size - 1; node >= 0; node--) {
      const parent = this.parent[node];
      if (parent >= 0) this.end[parent] = Math.max(this.end[parent], this.end[node]);
    }
    this.labels = this.nodes.map((_, node) => this.shortCaption(node));
  }

  /** The children of a node, or the roots for -1. @param {number} parent */
  children(parent) {
    const children = [];
    const end = parent < 0 ? this.size : this.end[parent];
    for (let node = parent + 1; node < end; node = this.end[node]) children.push(node);
    return children;
  }

  /** Whether `other` is `node` or lies below it. @param {number} node @param {number} other */
  contains(node, other) {
    return node <= other && other < this.end[node];
  }

  /** @param {number} node */
  caption(node) {
    const { label, result } = this.nodes[node];
    return result ? `${label} → ${result}` : label;
  }

  /** Only a root repeats a traced function's name, which leaves room for the arguments. @param {number} node */
  shortCaption(node) {
    const { label, result, parent } = this.nodes[node];
    const bare = this.trace.kind === "calls" && parent !== null;
    const name = clipped(bare ? label.replace(/^[^(]+(?=\()/, "") : label, 28);
    return result ? `${name} → ${clipped(result, 10)}` : name;
  }

  /** @param {number} node @returns {State | undefined} */
  state(node) {
    return this.nodes[this.stateOwner[node]]?.state;
  }
}
