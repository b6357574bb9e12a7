// What holds for a whole run: its counts, notices, estimate, repeats and savings.

import { clipped, counted, grouped, html } from "./dom.js";

/** @import { Counts, Estimate, Trace } from "./model.d.ts" */

/** A table of more depths than this gives each row a range of them. */
const MOST_ROWS = 200;

/** @type {(trace: Trace) => [key: keyof Counts, name: string][]} */
const countNames = (trace) =>
  trace.kind === "calls"
    ? [["nodes", "calls"]]
    : [
        ["nodes", "checked"],
        ["promising", "promising"],
        ["pruned", "pruned"],
        ["solutions", "solutions"],
      ];

/** @type {(trace: Trace) => string} */
export const runName = (trace) => clipped(`${trace.problem} on ${trace.input}`, 80);

/** @type {(trace: Trace) => [name: string, count: string][]} */
export const totals = (trace) =>
  trace.kind === "walks"
    ? []
    : countNames(trace).map(([key, name]) => [
        trace[key] === 1 ? name.replace(/s$/, "") : name,
        grouped(trace[key]),
      ]);

/** @type {(trace: Trace) => string[]} */
export function notices(trace) {
  const endings = {
    finished: "",
    panicked: "panicked",
    crashed: "crashed",
    timed_out: "ran out of time",
  };
  const lines = [];
  if (trace.ended !== "finished")
    lines.push(
      `${trace.problem} ${endings[trace.ended]}, so this is the trace so far. ${trace.message ?? ""}`.trim(),
    );
  if (trace.kind !== "walks" && trace.capped && trace.tree.length < trace.nodes)
    lines.push(
      `The drawing of ${trace.problem} has ${grouped(trace.tree.length)} of its ${grouped(trace.nodes)} nodes. The counts cover them all.`,
    );
  if (trace.omitted_orders)
    lines.push(`Later orders are not drawn: ${grouped(trace.omitted_orders.orders)} of them.`);
  if (trace.first_vertex === undefined && trace.walks.some(({ shape }) => shape.kind !== "grid"))
    lines.push(
      "Vertices count from 0. If the input's count from 1, put first_vertex = 1 in problem.toml.",
    );
  if (trace.walks.some((walk) => walk.capped))
    lines.push("A walk is too large to draw whole. Its count covers every visit.");
  return lines;
}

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

/** @type {(trace: Trace, other: Trace) => HTMLElement} */
function comparisonSection(trace, other) {
  const saved = trace.nodes - other.nodes;
  const share = ((100 * Math.abs(saved)) / trace.nodes).toFixed(1);
  const verdict =
    saved === 0
      ? "as many nodes"
      : `${counted(Math.abs(saved), "node")} ${saved > 0 ? "fewer" : "more"} (${share}%)`;
  const found =
    trace.solutions === other.solutions
      ? "the same number of solutions"
      : `${counted(other.solutions, "solution")} instead of ${grouped(trace.solutions)}`;
  const rows = depthRows(Math.max(trace.depths.length, other.depths.length), (sum) => {
    const [drawn, compared] = [sum(trace, "nodes"), sum(other, "nodes")];
    return [drawn, compared, drawn - compared];
  });
  return section(
    "comparison",
    "What the other run saved",
    html("p", {}, `${runName(other)} checked `, html("b", {}, verdict), `, and found ${found}.`),
    table(["depth", "this run", "other run", "saved"], rows),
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

/** @type {(trace: Trace) => HTMLElement} */
const repeatsSection = ({ repeats }) =>
  section(
    "repeats",
    "Repeated arguments",
    html("p", { class: "note" }, "If the result depends only on the arguments, memoise it."),
    table(
      ["arguments", "calls"],
      repeats
        .slice(0, MOST_ROWS)
        .map((repeat) => [clipped(repeat.arguments, 120), grouped(repeat.calls)]),
    ),
  );

/** @type {(trace: Trace, other: Trace | null) => HTMLElement[]} */
export function summarySections(trace, other) {
  const names = countNames(trace);
  const rows = depthRows(trace.depths.length, (sum) => names.map(([key]) => sum(trace, key)));
  return [
    other && comparisonSection(trace, other),
    trace.estimate && estimateSection(trace.estimate),
    trace.repeats.length > 0 && repeatsSection(trace),
    section("depths", "Counts by depth", table(["depth", ...names.map(([, name]) => name)], rows)),
  ].filter((part) => part instanceof HTMLElement);
}
