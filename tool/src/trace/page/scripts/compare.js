// Which nodes of one tree another run did without.

/** @import { Tree } from "./tree.js" */

/**
 * @typedef {object} Savings
 * @property {Uint8Array} skipped 1 for a node that the other run never checked
 * @property {Float64Array} below how many such nodes a subtree is known to have
 */

const SKIPPED = -1;
const UNKNOWN = -2;

/**
 * Two nodes match when the labels on their paths do. Siblings with one label match in order.
 * @param {Tree} tree
 * @param {Tree} other
 * @returns {Savings}
 */
export function findSavings(tree, other) {
  const match = new Int32Array(tree.size);
  /** @type {(parent: number, twin: number) => void} */
  const matchChildren = (parent, twin) => {
    /** @type {Map<string, number[]>} */
    const candidates = new Map();
    for (const node of other.children(twin).reverse()) {
      const { label } = other.nodes[node];
      if (!candidates.get(label)?.push(node)) candidates.set(label, [node]);
    }
    const partial = twin < 0 ? other.trace.capped : other.unrecorded[twin] > 0;
    for (const node of tree.children(parent)) {
      match[node] = candidates.get(tree.nodes[node].label)?.pop() ?? (partial ? UNKNOWN : SKIPPED);
    }
  };
  matchChildren(-1, -1);
  for (let node = 0; node < tree.size; node++) {
    if (match[node] >= 0) matchChildren(node, match[node]);
    else for (const child of tree.children(node)) match[child] = match[node];
  }

  const skipped = Uint8Array.from(match, (twin) => Number(twin === SKIPPED));
  const below = new Float64Array(tree.size);
  for (let node = tree.size - 1; node >= 0; node--) {
    if (skipped[node]) below[node] = tree.nodes[node].nodes;
    if (tree.parent[node] >= 0) below[tree.parent[node]] += below[node];
  }
  return { skipped, below };
}
