// A trace's nodes, indexed for moving about. They are in preorder, so a subtree is a range, and a
// backward loop meets children before parents: nothing needs to recurse.

import { clipped } from "./dom.js";

/** @import { State, Trace } from "./model.d.ts" */

/** @typedef {"panicked" | "unrestored"} Fault */

const LONGEST_LABEL = 28;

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
    /** @type {Map<number, Fault>} */
    this.faults = new Map();
    for (const { node } of trace.calls?.missed_undos ?? [])
      if (node !== null) this.faults.set(node, "unrestored");
    this.nodes.forEach(({ state, status, nodes, panicked }, node) => {
      if (panicked) this.faults.set(node, "panicked");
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

  /** A call's label without the lists that its state shows better, unless it has nothing else. @param {number} node */
  withoutLists(node) {
    const { label, values = [] } = this.nodes[node];
    const kinds = new Map();
    for (const index of values) {
      const value = this.trace.values?.[index];
      kinds.set(value?.name, value?.kind);
    }
    const open = label.indexOf("(") + 1;
    const all = label.slice(open, -1).split(/, (?=\w+=)/);
    const kept = all.filter((part) => !["grid", "row"].includes(kinds.get(part.split("=")[0])));
    if (kept.length === 0 || kept.length === all.length) return label;
    return `${label.slice(0, open)}${kept.join(", ")}, …)`;
  }

  /** Only a root repeats the name of the one traced function, which leaves room for the arguments. @param {number} node */
  shortCaption(node) {
    const { label, result, parent } = this.nodes[node];
    const brief = label.length > LONGEST_LABEL ? this.withoutLists(node) : label;
    const { kind, calls } = this.trace;
    const bare = kind === "calls" && parent !== null && (calls?.functions?.length ?? 1) <= 1;
    const name = clipped(bare ? brief.replace(/^[^(]+(?=\()/, "") : brief, LONGEST_LABEL);
    return result ? `${name} → ${clipped(result, 10)}` : name;
  }

  /** @param {number} node @returns {State | undefined} */
  state(node) {
    return this.nodes[this.stateOwner[node]]?.state;
  }
}
