// Which subtrees are folded. The path to the current node is always open.

/** @import { Tree } from "./tree.js" */

/** A tree of up to this many nodes opens whole. */
const SMALL_TREE = 150;
/** Past this many solutions, their paths alone are too wide for a screen. */
const FEW_SOLUTIONS = 4;

export class Folds {
  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    /** Nodes folded (true) or opened (false) by hand. @type {Map<number, boolean>} */
    this.chosen = new Map();
    this.rule = "others";
    if (tree.size <= SMALL_TREE) this.rule = "nothing";
    else if (tree.trace.kind === "marks" && tree.solutions.length <= FEW_SOLUTIONS)
      this.rule = "failed";
  }

  /** @param {string} rule */
  setRule(rule) {
    this.rule = rule;
    this.chosen.clear();
  }

  /** @param {number} node @param {number} current */
  isFolded(node, current) {
    const { tree, rule } = this;
    if (tree.end[node] === node + 1) return false;
    if (node === current) return this.chosen.get(node) ?? false;
    if (tree.contains(node, current)) return false;
    const failed = tree.nodes[node].solutions === 0;
    return this.chosen.get(node) ?? (rule === "others" || (rule === "failed" && failed));
  }

  /** @param {number} current */
  toggle(current) {
    this.chosen.set(current, !this.isFolded(current, current));
  }

  /** The nodes outside folded subtrees, in preorder. @param {number} current */
  shown(current) {
    const shown = new Int32Array(this.tree.size);
    let length = 0;
    for (let node = 0; node < this.tree.size; ) {
      shown[length++] = node;
      node = this.isFolded(node, current) ? this.tree.end[node] : node + 1;
    }
    return shown.subarray(0, length);
  }
}
