// Reads a trace from a file that the user chose.

/** @import { Trace } from "./model.d.ts" */

/** @type {(counts: Record<string, unknown>, ...keys: string[]) => boolean} */
const hasNumbers = (counts, ...keys) => keys.every((key) => typeof counts[key] === "number");

/** Whether each node follows its parent, with only that parent's descendants between. @param {Trace["tree"]} tree */
function isInVisitingOrder(tree) {
  /** @type {number[]} */
  const path = [];
  return tree.every(({ parent }, node) => {
    while (path.length > 0 && path.at(-1) !== parent) path.pop();
    const follows = (path.at(-1) ?? null) === parent;
    path.push(node);
    return follows;
  });
}

/** The trace of a search in `text`, or null if that is anything else. @type {(text: string, format: number) => Trace | null} */
export function parseTrace(text, format) {
  try {
    const trace = { repeats: [], walks: [], ...JSON.parse(text) };
    const sound =
      trace.format === format &&
      [trace.problem, trace.input, trace.ended].every((word) => typeof word === "string") &&
      [trace, ...trace.depths].every((counts) =>
        hasNumbers(counts, "nodes", "promising", "pruned", "solutions"),
      ) &&
      trace.tree.length > 0 &&
      [...trace.tree].every(
        (node) => typeof node.label === "string" && hasNumbers(node, "nodes", "solutions"),
      ) &&
      isInVisitingOrder(trace.tree);
    return sound ? trace : null;
  } catch {
    return null;
  }
}
