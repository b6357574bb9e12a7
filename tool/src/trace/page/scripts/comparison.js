// What two runs say of each other as wholes.

import { counted, grouped } from "./dom.js";

/** @import { Comparison, Trace } from "./model.d.ts" */

/** @typedef {Comparison & {runs: [Trace, Trace]}} Pair */

/** A run keeps its letter, whichever is drawn. */
export const LETTERS = ["A", "B"];

/** @type {(trace: Trace) => string} */
export const runName = (trace) => `${trace.problem} on ${trace.input}`;

/** Two solutions of one problem have different ids, so what they found must speak for them. @type {(a: Trace, b: Trace) => boolean} */
const areRelated = (a, b) =>
  `${a.problem}_`.startsWith(`${b.problem}_`) ||
  `${b.problem}_`.startsWith(`${a.problem}_`) ||
  (a.output_digest !== undefined && a.output_digest === b.output_digest) ||
  (a.solutions > 0 && a.solutions === b.solutions);

/** @type {(a: Trace, b: Trace) => string | null} */
function obstacleBetween(a, b) {
  const inputsDiffer =
    a.input_digest && b.input_digest
      ? a.input_digest !== b.input_digest
      : a.input !== b.input && ![a.input, b.input].includes("standard input");
  const finished = [a, b].filter(({ ended }) => ended === "finished").length;
  if (inputsDiffer) return "the inputs differ";
  if (finished === 0) return "neither run finished, so the counts only tell how far each got";
  if (finished === 1) return "one run did not finish, so its counts only tell how far it got";
  if (a.kind !== b.kind) return "the two traces count different things";
  if (areRelated(a, b)) return null;
  return "these are different problems, and neither their outputs nor their solutions agree";
}

/**
 * For a file that the page opens itself. The rules are those of `tool/src/trace/comparison.rs`,
 * and the browser tests hold the two to the same words.
 * @type {(a: Trace, b: Trace, file: string) => Comparison}
 */
export function compareRuns(a, b, file) {
  const [own, other] = [a, b].map(runName);
  /** @type {[string, string]} */
  const names = own === other ? [`${own} (this page)`, `${other} (${file})`] : [own, other];
  const why = obstacleBetween(a, b);
  const nodes = Math.abs(a.nodes - b.nodes);
  if (why || nodes === 0) return { names, obstacle: why && `No verdict: ${why}.`, saving: null };
  const percent = Math.floor((1000 * nodes) / Math.max(a.nodes, b.nodes)) / 10;
  const caveat = b.input_digest
    ? null
    : "That holds only if both had the same input, which the saved trace is too old to tell.";
  return {
    names,
    obstacle: null,
    caveat,
    saving: { by: b.nodes < a.nodes ? 1 : 0, nodes, percent },
  };
}

/** @type {(pair: Pair) => string[]} */
export const namedRuns = ({ names }) => names.map((name, at) => `${LETTERS[at]}: ${name}`);

/** @type {(pair: Pair) => string} */
export function verdict({ runs: [a, b], obstacle, caveat, saving }) {
  if (obstacle) return obstacle;
  const noun = a.kind === "calls" ? "call" : "node";
  const claim = saving
    ? `${LETTERS[saving.by]} saves ${counted(saving.nodes, noun)}: ${saving.percent}% of ${LETTERS[1 - saving.by]}'s. ${caveat ?? ""}`.trim()
    : `Both have ${counted(a.nodes, noun)}.`;
  if (a.solutions !== b.solutions)
    return `${claim} A finds ${counted(a.solutions, "solution")}, and B ${grouped(b.solutions)}.`;
  return a.solutions > 0 ? `${claim} Both find ${counted(a.solutions, "solution")}.` : claim;
}
