// Loads the traces, and connects buttons and keys to the views.

import { byId, clipped, control, html, svg } from "./dom.js";
import { exportPicture } from "./export.js";
import { Player } from "./player.js";
import { Search } from "./search.js";
import { shapeName } from "./shapes.js";
import { notices, runName, totals } from "./summary.js";
import { WalksView } from "./walks.js";

/** @import { Trace } from "./model.d.ts" */

/** @typedef {"tree" | "icicle" | "walks"} Mode */

/** @type {[Trace, Trace | null]} */
const [ownTrace, embeddedOther] = JSON.parse(`${byId("traces").textContent}`);
/** The trace that is drawn, and the one it is compared with. @type {[Trace, Trace | null]} */
let pair = [ownTrace, null];
/** @type {Search | null} */
let search = null;
/** @type {WalksView | null} */
let walksView = null;
/** @type {Mode} */
let mode = "tree";

const searchView = () => (mode === "walks" ? undefined : search?.views[mode]);
const activeView = () => (mode === "walks" ? walksView : searchView());
const player = new Player(
  () => (mode === "walks" ? walksView : search) ?? { current: 0, length: 1 },
  redraw,
);

function redraw() {
  activeView()?.draw();
  if (mode !== "walks") search?.drawPanel();
  player.drawControls();
}

/** @param {Mode} next */
function setMode(next) {
  if (!(next === "walks" ? walksView : search)) return;
  mode = next;
  player.pause();
  for (const element of document.querySelectorAll("[data-views]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-views")?.includes(mode));
  }
  for (const button of byId("views").children)
    button.setAttribute("aria-pressed", `${button.id === `show-${mode}`}`);
  const entries = (activeView()?.legend() ?? []).map(([sample, meaning]) =>
    html(
      "li",
      {},
      svg("svg", { viewBox: "-17 -26 34 52", width: 20, height: 30 }, sample),
      meaning,
    ),
  );
  byId("legend").replaceChildren(...entries);
  redraw();
}

/** @param {string[]} lines */
function showNotices(...lines) {
  const standing = pair.flatMap((trace) => (trace ? notices(trace) : []));
  byId("notices").replaceChildren(...[...lines, ...standing].map((line) => html("p", {}, line)));
}

/** @param {Trace} trace @param {Trace | null} other */
function load(trace, other) {
  search = trace.tree.length > 0 ? new Search(trace, other, (node) => player.go(node)) : null;
  walksView = trace.walks.length > 0 ? new WalksView(trace.walks[0], trace.first_vertex) : null;
  pair = [trace, other];
  document.title = `${runName(trace)} · Bonsai`;
  byId("problem").textContent = trace.problem;
  byId("input").textContent = `run on ${clipped(trace.input, 200)}`;
  byId("totals").replaceChildren(
    ...totals(trace).map(([name, count]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, count)),
    ),
  );
  byId("walk").replaceChildren(
    ...trace.walks.map(({ shape }, at) => new Option(`${at + 1}: ${shapeName(shape)}`, `${at}`)),
  );
  byId("views").hidden = byId("compare").hidden = !search;
  byId("show-walks").hidden = !walksView;
  byId("swap").hidden = !other?.tree.length;
  showNotices();
  setMode(search ? "tree" : "walks");
}

/** Draws the larger of the two, since that is where the saved nodes are. @param {Trace | null} other */
function compareWith(other) {
  if (other && other.nodes > ownTrace.nodes) load(other, ownTrace);
  else load(ownTrace, other);
}

control("chooser").onchange = async () => {
  const file = control("chooser").files?.[0];
  if (!file) return;
  const before = pair;
  try {
    const other = JSON.parse(await file.text());
    if (other.format !== ownTrace.format || other.tree.length === 0) throw new TypeError();
    compareWith(other);
  } catch {
    load(...before);
    showNotices(
      `${file.name} is not the trace of a search. Make one with: bonsai trace ID --format json -o FILE`,
    );
  }
  control("chooser").value = "";
};

control("walk").onchange = () => {
  walksView = new WalksView(pair[0].walks[Number(control("walk").value)], pair[0].first_vertex);
  setMode("walks");
};

control("folding").onchange = () => {
  search?.folds.setRule(control("folding").value);
  redraw();
};

function saveView() {
  const [trace] = pair;
  const counts = totals(trace).map(([name, count]) => ` · ${count} ${name}`);
  const picture = activeView()?.picture();
  if (picture) exportPicture(picture, runName(trace) + counts.join(""), `${trace.problem}.svg`);
}

/** @type {(target: (search: Search) => number) => () => void} */
const jump = (target) => () => {
  if (search && mode !== "walks") player.go(target(search));
};

/** @type {(change: () => void) => () => void} */
const thenRedraw = (change) => () => {
  change();
  redraw();
};

/** @type {{button?: string, keys?: string[], run: () => void}[]} */
const ACTIONS = [
  { button: "step", keys: ["arrowright"], run: () => player.move(1) },
  { button: "back", keys: ["arrowleft"], run: () => player.move(-1) },
  { button: "play", keys: ["p", " "], run: () => player.toggle() },
  { keys: ["home"], run: () => player.go(0) },
  { keys: ["end"], run: () => player.go(Infinity) },
  { keys: ["pageup"], run: () => player.leap(-1) },
  { keys: ["pagedown"], run: () => player.leap(1) },
  { button: "solution", keys: ["n"], run: jump((from) => from.nextSolution()) },
  { keys: ["b"], run: jump((from) => from.previousSolution()) },
  { keys: ["arrowup"], run: jump((from) => from.parentNode()) },
  { keys: ["arrowdown"], run: jump((from) => from.afterSubtree()) },
  { button: "fold", keys: ["f"], run: thenRedraw(() => search?.folds.toggle(search.current)) },
  { button: "zoom-in", keys: ["+", "="], run: thenRedraw(() => searchView()?.zoomBy(1.25)) },
  { button: "zoom-out", keys: ["-"], run: thenRedraw(() => searchView()?.zoomBy(0.8)) },
  { button: "fit", keys: ["0"], run: thenRedraw(() => searchView()?.fit()) },
  { button: "show-tree", keys: ["t"], run: () => setMode("tree") },
  { button: "show-icicle", keys: ["i"], run: () => setMode("icicle") },
  { button: "show-walks", keys: ["w"], run: () => setMode("walks") },
  { button: "export", keys: ["e"], run: saveView },
  { button: "compare", run: () => byId("chooser").click() },
  { button: "swap", run: () => pair[1] && load(pair[1], pair[0]) },
];

for (const { button, run } of ACTIONS) if (button) byId(button).onclick = run;

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const { target } = event;
  const pressesButton = target instanceof HTMLButtonElement && key === " ";
  const choosesOption =
    target instanceof HTMLSelectElement && [" ", "arrowup", "arrowdown"].includes(key);
  const action = ACTIONS.find(({ keys }) => keys?.includes(key));
  if (!action || pressesButton || choosesOption || event.ctrlKey || event.metaKey || event.altKey)
    return;
  event.preventDefault();
  action.run();
};

window.onresize = redraw;
compareWith(embeddedOther);
