// Which nodes of one tree another run did without.

/** @import { Tree } from "./tree.js" */

/**
 * @typedef {object} Savings
 * @property {string} by the letter of the other run
 * @property {Uint8Array} skipped 1 for a node that the other run never checked
 * @property {Float64Array} fewer how many nodes fewer the other run has in a subtree, drawn or
 * not; NaN where its drawing does not tell
 */

const SKIPPED = -1;
const UNKNOWN = -2;

/**
 * Two nodes match when the labels on their paths do. Siblings with one label match in order.
 * @param {Tree} tree
 * @param {Tree} other
 * @param {string} by
 * @returns {Savings}
 */
export function findSavings(tree, other, by) {
  const match = new Int32Array(tree.size);
  /** @type {(parent: number, twin: number) => void} */
  const matchChildren = (parent, twin) => {
    const [children, twins] = [tree.children(parent), other.children(twin)];
    /** @type {Map<string, number[]>} */
    const candidates = new Map();
    for (const node of [...twins].reverse()) {
      const { label } = other.nodes[node];
      if (!candidates.get(label)?.push(node)) candidates.set(label, [node]);
    }
    const namedAlike =
      twins.length === 0 || children.some((node) => candidates.has(tree.nodes[node].label));
    const recorded = twins.reduce((sum, node) => sum + other.nodes[node].nodes, 0);
    const whole = recorded === (twin < 0 ? other.trace.nodes : other.nodes[twin].nodes - 1);
    const absent = whole && namedAlike ? SKIPPED : UNKNOWN;
    for (const node of children)
      match[node] = candidates.get(tree.nodes[node].label)?.pop() ?? absent;
  };
  // The only roots of two runs stand for the same search, whatever their names.
  if ([tree, other].some(({ nodes, trace }) => nodes[0].nodes < trace.nodes)) matchChildren(-1, -1);
  for (let node = 0; node < tree.size; node++) {
    if (match[node] >= 0) matchChildren(node, match[node]);
    else for (const child of tree.children(node)) match[child] = match[node];
  }

  const skipped = Uint8Array.from(match, (twin) => Number(twin === SKIPPED));
  const fewer = Float64Array.from(match, (twin, node) =>
    twin === UNKNOWN ? NaN : tree.nodes[node].nodes - (other.nodes[twin]?.nodes ?? 0),
  );
  return { by, skipped, fewer };
}
