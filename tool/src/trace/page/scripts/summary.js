// What holds for a whole run: its counts, estimate, repeats and savings.

import { LETTERS, namedRuns, verdict } from "./comparison.js";
import { counted, grouped, html } from "./dom.js";

/** @import { Pair } from "./comparison.js" */
/** @import { Calls, Counts, Estimate, Trace } from "./model.d.ts" */

/** A table of more depths than this gives each row a range of them. */
const MOST_ROWS = 200;

/** @type {(trace: Trace) => [key: keyof Counts, name: string][]} */
function countNames({ kind, solutions }) {
  /** @type {[keyof Counts, string][]} */
  const names = [["nodes", kind === "calls" ? "calls" : "checked"]];
  if (kind !== "calls") names.push(["promising", "promising"], ["pruned", "pruned"]);
  if (kind !== "calls" || solutions > 0) names.push(["solutions", "solutions"]);
  return names;
}

/** @type {(trace: Trace) => [name: string, count: string][]} */
export const totals = (trace) =>
  trace.tree.length === 0
    ? []
    : countNames(trace).map(([key, name]) => [
        trace[key] === 1 ? name.replace(/s$/, "") : name,
        grouped(trace[key]),
      ]);

/** @type {(id: string, title: string, ...content: HTMLElement[]) => HTMLElement} */
const section = (id, title, ...content) =>
  html("section", { id }, html("h2", {}, title), ...content);

/** @type {(head: string[], rows: string[][]) => HTMLElement} */
function table(head, rows) {
  /** @type {(tag: string, cells: string[]) => HTMLElement} */
  const line = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  return html(
    "div",
    { class: "scroll" },
    html("table", {}, line("th", head), ...rows.map((row) => line("td", row))),
  );
}

/** @type {(depths: number, cells: (sum: (trace: Trace, key: keyof Counts) => number) => number[]) => string[][]} */
function depthRows(depths, cells) {
  const step = Math.ceil(depths / MOST_ROWS);
  const rows = [];
  for (let from = 0; from < depths; from += step) {
    const to = Math.min(depths, from + step);
    const counts = cells((trace, key) =>
      trace.depths.slice(from, to).reduce((sum, depth) => sum + depth[key], 0),
    );
    rows.push([to - from > 1 ? `${from}–${to - 1}` : `${from}`, ...counts.map(grouped)]);
  }
  return [...rows, ["all", ...cells((trace, key) => trace[key]).map(grouped)]];
}

/** @type {(pair: Pair) => HTMLElement} */
function comparisonSection(pair) {
  const { runs, saving } = pair;
  const rows = depthRows(Math.max(...runs.map(({ depths }) => depths.length)), (sum) => {
    const counts = runs.map((run) => sum(run, "nodes"));
    return saving ? [...counts, counts[1 - saving.by] - counts[saving.by]] : counts;
  });
  const head = runs.map((run, at) => `${LETTERS[at]} ${countNames(run)[0][1]}`);
  if (saving) head.push(`${LETTERS[saving.by]} saves`);
  return section(
    "comparison",
    "Comparison",
    ...namedRuns(pair).map((name) => html("p", { class: "run" }, name)),
    html("p", { id: "verdict" }, verdict(pair)),
    table(["depth", ...head], rows),
  );
}

/** @param {number} value */
const roughly = (value) =>
  value >= 1e10
    ? value.toExponential(2)
    : value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @type {(estimate: Estimate) => HTMLElement} */
function estimateSection(estimate) {
  const rows = [
    ["nodes", ...[estimate.nodes, estimate.nodes_low, estimate.nodes_high].map(roughly)],
    ["seconds", ...[estimate.seconds, estimate.seconds_low, estimate.seconds_high].map(roughly)],
  ];
  const bound = estimate.upper_bound
    ? " This search stops early or bounds, so these are the whole tree's figures: an upper bound."
    : "";
  return section(
    "estimate",
    "Estimate of the whole search",
    html("p", { class: "note" }, `From ${counted(estimate.probes, "random probe")}.${bound}`),
    table(["", "about", "from", "to"], rows),
  );
}

/** @type {(trace: Trace, calls: Calls) => HTMLElement} */
function callsSection({ nodes, repeats }, calls) {
  const share = (/** @type {number} */ count) => `${grouped(count)} of ${counted(nodes, "call")}`;
  const functions = (calls.functions ?? [calls.function]).join(", ");
  const why = calls.automatic ? " The solution has no marks, so its recursion was chosen." : "";
  const parts = [html("p", {}, "Traced: ", html("code", {}, functions), `.${why}`)];
  if (calls.others?.length)
    parts.push(html("p", {}, "--fn can also name: ", html("code", {}, calls.others.join(", "))));
  if (calls.left_out.length > 0)
    parts.push(
      html("p", {}, "Left out of every label: ", html("code", {}, calls.left_out.join(", "))),
    );
  if (repeats.length > 0) {
    const bound = calls.repeats_exact ? "" : "At least ";
    const rows = repeats.map((repeat) => [
      `${repeat.function ?? calls.function}(${repeat.arguments})`,
      grouped(repeat.calls),
    ]);
    parts.push(
      html("p", {}, `${bound}${share(calls.repeated)} repeat earlier arguments.`),
      html("p", { class: "note" }, "If the result depends on the arguments alone, memoise it."),
      table(["call", calls.repeats_exact ? "times" : "times, at least"], rows),
    );
  }
  if (calls.uncompared > 0) {
    const reason = "an argument is too long, or not Debug";
    parts.push(
      html("p", {}, `${share(calls.uncompared)} were not checked for repeats: ${reason}.`),
    );
  }
  return section("calls", "Calls", ...parts);
}

/** @type {(trace: Trace, pair: Pair | null) => HTMLElement[]} */
export function summarySections(trace, pair) {
  const names = countNames(trace);
  const rows = depthRows(trace.depths.length, (sum) => names.map(([key]) => sum(trace, key)));
  return [
    pair && comparisonSection(pair),
    trace.estimate && estimateSection(trace.estimate),
    trace.calls && callsSection(trace, trace.calls),
    section("depths", "Counts by depth", table(["depth", ...names.map(([, name]) => name)], rows)),
  ].filter((part) => part instanceof HTMLElement);
}
